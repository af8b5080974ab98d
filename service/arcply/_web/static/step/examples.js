// Keeps an example's query, heuristic or goal from being applied, unasked, to the user's own problem.

/** @import { ProblemForm } from "./form.js" */

import { button, element, fill, find } from "../dom.js";

export class Examples {
  /** @type {Set<string>} the controls that ask about the problem, and in which the user has put nothing */
  #borrowed = new Set();

  /** @param {ProblemForm} form */
  constructor(form) {
    this.form = form;
    this.notice = find(form.root, ".set-aside", HTMLElement);
    form.root.addEventListener("input", ({ target }) => {
      this.#borrowed.delete((target instanceof Element && target.getAttribute("name")) || "");
      this.#apply();
    });
  }

  get isOwnProblem() {
    return (this.form.stepper.problem ?? []).some((name) => this.form.control(name)?.value !== this.#exampleOf(name));
  }

  /**
   * Takes over a form that has just been loaded.
   * @param {URLSearchParams} given what it was loaded from
   */
  start(given) {
    /** @param {string} name */
    const isBorrowed = (name) => !given.has(name) || (!this.isOwnProblem && given.get(name) === this.#exampleOf(name));
    this.#borrowed = new Set(this.form.stepper.question?.filter((name) => this.#exampleOf(name) && isBorrowed(name)));
    this.#apply();
  }

  /** Makes the example's question the user's own. */
  adopt() {
    this.#write(true);
    this.#borrowed.clear();
    this.#apply();
  }

  /** @param {string} name */
  #exampleOf(name) {
    const control = this.form.control(name);
    return this.form.stepper.example?.[name] ?? (control && "defaultValue" in control ? control.defaultValue : "");
  }

  /** @param {boolean} hasExample */
  #write(hasExample) {
    for (const name of this.#borrowed) {
      const control = this.form.control(name);
      if (control) control.value = hasExample ? this.#exampleOf(name) : "";
    }
  }

  #apply() {
    this.#write(!this.isOwnProblem);
    const emptied = this.isOwnProblem ? [...this.#borrowed] : [];
    const labels = emptied.map((name) => this.form.control(name)?.labels?.[0].firstChild?.textContent?.trim());
    const restore = () => {
      this.adopt();
      this.form.root.dispatchEvent(new Event("input"));
    };
    fill(
      this.notice,
      emptied.length > 0 && [
        element("p", {}, `This is your own problem, so these no longer hold the example's: ${labels.join(", ")}.`),
        button("Use the example's", restore),
      ],
    );
  }
}
