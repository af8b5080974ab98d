// One solved problem, and what there is to show at each of its steps. Step 0 is before anything has happened.

/** @import { AnyStep, Controls, Stepper } from "./stepper.js" */

import { call } from "../api.js";
import { kindOf } from "./stepper.js";

const TIME_MS = 5000;

export class Solution {
  /**
   * @param {Stepper<any, any>} stepper
   * @param {URLSearchParams} state of the form
   * @param {AbortSignal} signal
   */
  static async solve(stepper, state, signal) {
    const asked = stepper.request(Object.fromEntries(state));
    const request = stepper.source ? { ...asked, limits: { time_ms: TIME_MS, ...Object(asked.limits) } } : asked;
    return new Solution(stepper, state, request, await call(stepper.route, request, signal));
  }

  /**
   * @param {Stepper<any, any>} stepper
   * @param {URLSearchParams} state
   * @param {object} request
   * @param {{ complete?: boolean, trace_truncated?: boolean }} answer
   */
  constructor(stepper, state, request, answer) {
    this.stepper = stepper;
    this.state = state;
    /** @type {Controls} */
    this.typed = Object.fromEntries(state);
    this.request = request;
    this.answer = answer;
    /** @type {AnyStep[]} */
    this.steps = stepper.steps(answer, this.typed);
    this.code = stepper.code?.(answer, this.typed) ?? [];
  }

  /** @param {number} number */
  narration(number) {
    const ending = this.answer.trace_truncated
      ? "The trace is cut here, at its limit."
      : this.stepper.conclusion(this.answer);
    return {
      why: this.steps[number - 1]?.why ?? "Nothing has happened yet.",
      conclusion: number === this.steps.length ? ending : "",
    };
  }

  /**
   * Returns the tag of the pseudocode lines that a step runs.
   * @param {number} number
   */
  mark(number) {
    const step = this.steps[number - 1];
    return step ? (this.stepper.mark ?? kindOf)(step, this.steps.slice(0, number - 1)) : "";
  }

  /**
   * Returns the request for a step's diagram, if the stepper has one.
   * @param {number} number
   */
  diagram(number) {
    const { stepper, answer, typed } = this;
    if (!stepper.source) return stepper.backdrop?.(typed);
    const isWhole = stepper.endsSolved && number === this.steps.length && answer.complete && !answer.trace_truncated;
    return { [stepper.source]: this.request, view: typed.view, ...(isWhole ? { solved: true } : { step: number }) };
  }
}
