// What has been typed in the Step view, solved or not. It lasts as long as the tab.

/** @import { ProblemForm } from "./form.js" */

import { keep, recall } from "../storage.js";
import { STEPPERS } from "./form.js";

const MOST_DRAFTS = 50;

/** @returns {[solved: string, typed: string][]} */
const drafts = () => JSON.parse(recall("sessionStorage", "step-drafts") ?? "[]");

/**
 * @param {string} solved the state in the address, which is what the draft was typed over
 * @param {string} typed
 */
export function keepDraft(solved, typed) {
  const others = drafts().filter(([over]) => over !== solved);
  const all = typed === solved ? others : [...others, [solved, typed]];
  keep("sessionStorage", "step-drafts", JSON.stringify(all.slice(-MOST_DRAFTS)));
}

/** @param {string} solved */
export const draftOver = (solved) => drafts().find(([over]) => over === solved)?.[1];

/**
 * Remembers the form, and returns the state with which to open another stepper. That is its own last state.
 * If it has none, it takes over the user's problem where it can, as from backtracking to propagation.
 * @param {ProblemForm} form
 * @param {string} topic
 */
export function leaveFor(form, topic) {
  const [from, to, typed] = [form.stepper, STEPPERS[topic], form.state];
  keepStepper(form);
  const own = recall("sessionStorage", `stepper-${topic}`);
  if (own) return new URLSearchParams(own);
  const isAlike = form.examples.isOwnProblem && `${from.problem}` === `${to.problem}`;
  const shared = isAlike ? [...(to.problem ?? []), ...(to.question ?? [])] : [];
  return new URLSearchParams([["topic", topic], ...[...typed].filter(([name]) => shared.includes(name))]);
}

/**
 * Remembers the form under its stepper, unless it is as the stepper first showed it.
 * @param {ProblemForm} form
 */
export function keepStepper(form) {
  const name = `stepper-${form.topic}`;
  if (form.isEdited || form.examples.isOwnProblem || recall("sessionStorage", name)) {
    keep("sessionStorage", name, `${form.state}`);
  }
}
