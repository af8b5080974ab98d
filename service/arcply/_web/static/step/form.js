// The Step view's form: the controls of the chosen stepper, and errors beside them.

import { stateOf } from "../address.js";
import { moveCaret } from "../caret.js";
import { chosenCourse, rememberCourse, titled } from "../choices.js";
import { find, setOptions } from "../dom.js";
import { ApiError } from "../http.js";
import { showError } from "../notices.js";
import { TOPICS } from "../topics.js";
import { Examples } from "./examples.js";
import { Misread } from "./typed_text.js";

export const STEPPERS = Object.fromEntries(
  TOPICS.flatMap(({ steppers = {}, presets }) =>
    Object.entries(steppers).map(([name, each]) => [name, { ...each, presets: each.hasPresets ? presets : [] }]),
  ),
);

export class ProblemForm {
  /** The stepper that the controls belong to. The menu is ahead of it while a choice is being carried out. */
  topic = Object.keys(STEPPERS)[0];
  /** Someone has typed or chosen something since it was loaded. */
  isEdited = false;

  /** @param {HTMLFormElement} root */
  constructor(root) {
    this.root = root;
    this.menu = find(root, "[name=topic]", HTMLSelectElement);
    this.examples = new Examples(this);
    setOptions(this.menu, Object.fromEntries(Object.entries(STEPPERS).map(([name, { title }]) => [name, title])));
    find(root, "details", HTMLDetailsElement).open = matchMedia("(min-width: 60rem)").matches; // else it hides the picture
    root.addEventListener("input", ({ target }) => (this.isEdited ||= target !== this.menu));
    rememberCourse(find(root, "[name=preset]", HTMLSelectElement));
  }

  get stepper() {
    return STEPPERS[this.topic];
  }

  get state() {
    const state = stateOf(this.root);
    state.set("topic", this.topic);
    return state;
  }

  /** @param {string} name */
  control(name) {
    const found = this.root.elements.namedItem(name);
    const isControl =
      found instanceof HTMLInputElement || found instanceof HTMLTextAreaElement || found instanceof HTMLSelectElement;
    return isControl ? found : undefined;
  }

  /**
   * Sets every control, so that nothing is left over from the last problem. Missing values come from the example.
   * @param {URLSearchParams} state
   */
  load(state) {
    const asked = state.get("topic") ?? "";
    this.topic = Object.hasOwn(STEPPERS, asked) ? asked : Object.keys(STEPPERS)[0];
    this.isEdited = false;
    this.root.reset();
    this.#offerControls();
    const values = { ...this.stepper.example, preset: chosenCourse(), ...Object.fromEntries(state), topic: this.topic };
    for (const [name, text] of Object.entries(values)) {
      const control = this.control(name);
      if (control) control.value = text;
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
    }
    this.examples.start(state);
  }

  /**
   * Shows an error beside the control that caused it. Returns false if none did.
   * @param {unknown} error
   */
  report(error) {
    const { source, blame } = this.stepper;
    let [name, message] = error instanceof Misread ? [error.control, error.message] : ["", ""];
    if (error instanceof ApiError && error.status === 400) {
      [name, message] = blame(error.field.replace(`${source}.`, ""), error.detail, Object.fromEntries(this.state));
    }
    const control = this.control(name);
    if (!control || control.disabled) return false;
    showError(this.root, message, control);
    if (!(control instanceof HTMLSelectElement)) moveCaret(control, message);
    return true;
  }

  #offerControls() {
    const { controls, presets, views = {} } = this.stepper;
    for (const label of find(this.root, "details", HTMLElement).querySelectorAll("label")) {
      offer(label, controls.includes(label.control?.getAttribute("name") ?? ""));
    }
    for (const [name, choices] of Object.entries({ preset: titled(presets), view: views })) {
      const list = setOptions(find(this.root, `[name=${name}]`, HTMLSelectElement), choices, null);
      offer(list.labels[0], list.length > 0);
    }
  }
}

/**
 * @param {HTMLLabelElement} label
 * @param {boolean} isOffered
 */
function offer(label, isOffered) {
  label.hidden = !isOffered;
  label.control?.toggleAttribute("disabled", !isOffered);
}
