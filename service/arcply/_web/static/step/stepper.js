// A stepper takes the Step view through one algorithm. This says what one is, and holds what they share.

/** @import { RenderDiagramRequest, Routes } from "arcply" */
/** @import { Typed } from "../api.js" */
/** @import { Content } from "../dom.js" */

/**
 * @typedef {Record<string, string>} Controls what is in the stepper's controls, by name
 * @typedef {{ why: string }} AnyStep
 * @typedef {[text: string, ...marks: string[]]} CodeLine it is the current line at a step that has one of its marks
 * @typedef {(field: string, detail: string, typed: Controls) => [control: string, message: string]} Blame
 */

/**
 * @template {keyof Routes} Route
 * @template {AnyStep} Step
 * @typedef {object} Stepper
 * @property {string} title for the menu
 * @property {string[]} controls the names of those that it shows, besides `preset` and `view`
 * @property {boolean} [hasPresets] it follows the conventions of a course
 * @property {Record<string, string>} [views] the pictures to choose from
 * @property {Controls} [example] for the controls that it shares with other steppers
 * @property {string[]} [problem] the controls that state the problem. Steppers with the same list can share one
 * @property {string[]} [question] those that ask about it. The example's values go when the example's problem does
 * @property {Route} route where it is solved
 * @property {(typed: Controls) => Typed<Routes[Route][0]>} request
 * @property {Blame} blame which control a refusal is about, and what to say there
 * @property {(answer: Routes[Route][1], typed: Controls) => Step[]} steps
 * @property {(answer: Routes[Route][1]) => string} conclusion what to say at the last step
 * @property {keyof RenderDiagramRequest} [source] the request's field in a request for a diagram
 * @property {boolean} [endsSolved] the last step's picture is the solved diagram, which must show that step too
 * @property {(typed: Controls) => Typed<RenderDiagramRequest>} [backdrop] with no `source`: one picture for all steps
 * @property {(steps: Step[]) => Content} [sheet] with no `source`: the steps so far, written out
 * @property {(answer: Routes[Route][1], typed: Controls) => CodeLine[]} [code] its pseudocode
 * @property {(step: Step, earlier: Step[]) => string} [mark] if that is not simply the step's kind
 * @property {(step: Step) => string} [gist] the step in a few words, for a student to predict. Empty if it is no choice
 * @property {(step: Step, earlier: Step[]) => string[]} [rivals] gists that a student might wrongly expect instead
 * @property {boolean} [hasAllRivals] where it has none, later steps are not offered in their place
 */

export const OUT_OF_TIME = "A limit stopped the work before the end.";

/**
 * @template Step
 * @param {{ trace: Step[] }} answer
 */
export const traceOf = ({ trace }) => trace;

/**
 * Returns a step's kind, which is the name of its one message field.
 * @param {AnyStep} step
 */
export const kindOf = (step) =>
  Object.entries(step).find(
    ([name, value]) => name !== "node" && typeof value === "object" && !Array.isArray(value),
  )?.[0] ?? "";

/**
 * Maps an error's field to the control of the same name, or to the one that `controls` gives.
 * @param {Record<string, string>} controls
 * @returns {Blame}
 */
export const blameField = (controls) => (field, detail) => {
  const name = field.split(/[.[]/)[0];
  return [controls[field] ?? controls[name] ?? name, detail];
};

/**
 * Returns the request's depth limit. The service validates it.
 * @param {Controls} typed
 */
export const depthLimit = ({ depth }) => (depth.trim() ? { limits: { depth: depth.trim() } } : {});
