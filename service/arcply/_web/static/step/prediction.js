// Asking a student what the next step will be, before it is shown.

/** @import { Solution } from "./solution.js" */

import { button, element, fill, row } from "../dom.js";

const MOST_CHOICES = 4;
const LOOK_AHEAD = 12; // steps in which to find wrong choices, where the stepper offers none of its own

/**
 * Returns the right prediction of the step after `number`, and the choices to offer, if there are several.
 * @param {Solution} solution
 * @param {number} number
 */
function choicesAfter({ stepper, steps }, number) {
  const { gist = () => "", rivals } = stepper;
  const right = steps[number] && gist(steps[number]);
  if (!right) return { right, choices: [] };
  const own = rivals?.(steps[number], steps.slice(0, number)) ?? [];
  const later =
    own.length || stepper.hasAllRivals ? [] : steps.slice(number + 1, number + LOOK_AHEAD).map(gist);
  const choices = [...new Set([right, ...own, ...later])].filter(Boolean).slice(0, MOST_CHOICES);
  return {
    right,
    choices: choices.length > 1 ? choices.sort((a, b) => a.localeCompare(b, "en", { numeric: true })) : [],
  };
}

export class Prediction {
  #asked = 0;
  #right = 0;
  /** @type {Solution | undefined} */
  #solution;
  /** @type {{ number: number, choice: string, right: string } | undefined} it counts only once its step is shown */
  #guess;

  /**
   * @param {HTMLElement} root
   * @param {(number: number) => unknown} goTo
   */
  constructor(root, goTo) {
    this.root = root;
    this.goTo = goTo;
  }

  /**
   * @param {Solution} solution
   * @param {number} number of the step that is shown
   */
  show(solution, number) {
    if (solution !== this.#solution) [this.#solution, this.#asked, this.#right, this.#guess] = [solution, 0, 0, undefined];
    const verdict = this.#judge(number);
    const { right, choices } = choicesAfter(solution, number);
    const hadFocus = this.root.contains(document.activeElement);
    /** @param {string} [choice] none just goes on */
    const answer = (choice) => {
      if (choice) this.#guess ??= { number: number + 1, choice, right };
      this.goTo(number + 1);
    };
    const score = this.#asked ? `${this.#right} right of ${this.#asked} so far.` : "";
    const buttons = choices.map((choice) => button(choice, () => answer(choice)));
    const question = choices.length ? "What happens next?" : "The next step leaves no choice.";
    fill(
      this.root,
      element("p", { role: "status", tabindex: -1 }, element("strong", {}, verdict), ` ${score}`),
      number < solution.steps.length &&
        row(element("span", {}, question), buttons.length ? buttons : button("Go on", () => answer())),
    );
    if (hadFocus) (this.root.querySelector("button") ?? this.root.querySelector("p"))?.focus({ preventScroll: true });
  }

  /** @param {number} number */
  #judge(number) {
    const guess = this.#guess;
    this.#guess = undefined;
    if (guess?.number !== number) return "";
    this.#asked += 1;
    this.#right += Number(guess.choice === guess.right);
    return guess.choice === guess.right ? "✓ Right." : `✗ Not “${guess.choice}”, but “${guess.right}”.`;
  }
}
