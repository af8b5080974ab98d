// Undo and redo, over states that are written as text. They last as long as the tab.

import { keep, recall } from "./storage.js";

const MOST_STATES = 50;

export class UndoStack {
  /** @param {string} name under which it is kept */
  constructor(name) {
    this.name = `undo-${name}`;
  }

  /** @returns {{ states: string[], at: number }} */
  #read() {
    return JSON.parse(recall("sessionStorage", this.name) ?? '{"states": [], "at": -1}');
  }

  /**
   * Makes a state the current one. If it is new, what could be redone is dropped.
   * @param {string} state
   */
  note(state) {
    const { states, at } = this.#read();
    if (states[at] === state) return;
    const kept = [...states.slice(0, at + 1), state].slice(-MOST_STATES);
    keep("sessionStorage", this.name, JSON.stringify({ states: kept, at: kept.length - 1 }));
  }

  /**
   * @param {number} steps -1 to undo, and 1 to redo
   * @param {string} current
   */
  canGo(steps, current) {
    const { states, at } = this.#read();
    return states[at] === current ? at + steps in states : steps < 0 && at >= 0;
  }

  /**
   * Returns the state to show, if there is one.
   * @param {number} steps
   * @param {string} current
   * @returns {string | undefined}
   */
  go(steps, current) {
    this.note(current);
    const { states, at } = this.#read();
    if (at + steps in states) keep("sessionStorage", this.name, JSON.stringify({ states, at: at + steps }));
    return states[at + steps];
  }

  /**
   * Enables those of the buttons with `data-undo` that would do something.
   * @param {Element} root
   * @param {string} current
   */
  enableButtons(root, current) {
    for (const button of root.querySelectorAll("button")) {
      if (button.dataset.undo) button.ariaDisabled = `${!this.canGo(Number(button.dataset.undo), current)}`;
    }
  }
}
