// The API's names for some choices, and what people call them.

/** @import { ListExerciseKindsResponse } from "arcply" */

import { keep, recall } from "./storage.js";

/** @type {Record<string, string>} */
export const DIFFICULTIES = { EASY: "Easy", MEDIUM: "Medium", HARD: "Hard" };
/** @type {Record<string, string>} */
const COURSES = {
  AIMA: "Russell and Norvig",
  CS188: "Berkeley CS188",
  MIT_6034: "MIT 6.034",
  CS188_PROJECT: "Berkeley CS188 projects",
  POOLE_MACKWORTH: "Poole and Mackworth",
};

/**
 * Returns each preset's menu label. One with no title here is shown under its own name.
 * @param {string[]} presets
 */
export const titled = (presets) => Object.fromEntries(presets.map((name) => [name, COURSES[name] ?? name]));

/** Returns the course that was last chosen in any view, for a problem that has none of its own yet. */
export const chosenCourse = () => recall("sessionStorage", "course") ?? "";

/** @param {HTMLSelectElement} menu */
export const rememberCourse = (menu) => menu.addEventListener("input", () => keep("sessionStorage", "course", menu.value));

/** The kinds of exercise, as the service lists them. */
export class Kinds {
  /** @param {ListExerciseKindsResponse} listed */
  constructor({ kinds }) {
    this.byName = Object.fromEntries(kinds.map((kind) => [kind.kind, kind]));
    this.titles = Object.fromEntries(kinds.map(({ kind, title }) => [kind, title]));
  }

  /**
   * A kind with no conventions ignores the course, so it is offered only the first.
   * @param {string} name
   */
  presetsFor(name) {
    const { presets } = this.byName[name];
    return titled(presets.length ? presets : Object.keys(COURSES).slice(0, 1));
  }
}
