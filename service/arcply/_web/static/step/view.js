// Step: a problem's solution, forwards and backwards. The address holds the problem that was last asked, and the step.
// What has been typed over it since is a draft, which the tab keeps.

import { record } from "../address.js";
import { find } from "../dom.js";
import { stepsForKey } from "../keys.js";
import { clearErrors, showFailure } from "../notices.js";
import { latestOnly } from "../tasks.js";
import { TOPICS } from "../topics.js";
import { UndoStack } from "../undo.js";
import { draftOver, keepDraft, keepStepper, leaveFor } from "./drafts.js";
import { ProblemForm } from "./form.js";
import { downloadPicture } from "./picture.js";
import { Prediction } from "./prediction.js";
import { offerPresenting } from "./presenting.js";
import { Solution } from "./solution.js";
import { Stage } from "./stage.js";

const view = find(document, "#step", HTMLElement);
/** @param {string} selector */
const part = (selector) => find(view, selector, HTMLElement);
const form = new ProblemForm(find(view, ".problem", HTMLFormElement));
const stage = new Stage(part(".stage"));
const predicting = find(view, "[name=predicting]", HTMLInputElement);
const prediction = new Prediction(part(".prediction"), stepTo);
const offered = { root: view, isStale, solve: () => stepTo(0), rewrite };
const extensions = await Promise.all(TOPICS.flatMap(({ extendStep }) => extendStep?.(offered) ?? []));
const [working, undoing] = [latestOnly(), new UndoStack("step")];
let asked = ""; // the problem in the address
/** @type {number | undefined} the step that is on its way */
let awaited;

/** Returns whether the picture is of another problem than the one in the form. */
function isStale() {
  return `${stage.shown?.solution.state}` !== `${form.state}`;
}

function noteTyping() {
  keepDraft(asked, `${form.state}`);
  keepStepper(form);
  undoing.enableButtons(form.root, `${form.state}`);
  stage.root.classList.toggle("stale", isStale());
  part("output").textContent = "";
}

/**
 * Shows a step of the problem in the form. Returns false if that failed, or another step was asked for meanwhile.
 * @param {number} number
 * @param {"replaceState" | "pushState"} how to record the problem, if it is a new one
 */
async function goTo(number, how = "pushState") {
  const [state, stepper] = [form.state, form.stepper];
  /** @param {number} step */
  const addressAt = (step) => new URLSearchParams([...state, ["step", `${step}`]]);
  clearErrors(view);
  if (asked !== `${state}`) {
    if (how === "pushState") keepDraft(asked, asked);
    record("step", addressAt(number), how);
    asked = `${state}`;
  }
  if (stage.shown?.solution.stepper !== stepper) stage.clear();
  undoing.note(asked);
  noteTyping();
  let isShown = false;
  [awaited, view.ariaBusy] = [number, "true"];
  try {
    await working(async (signal) => {
      const known = `${stage.shown?.solution.state}` === `${state}` && stage.shown?.solution;
      const solution = known || (await Solution.solve(stepper, state, signal));
      awaited = Math.max(0, Math.min(solution.steps.length, Math.floor(number) || 0));
      await stage.show(solution, awaited, signal);
      record("step", addressAt(awaited));
      [awaited, view.ariaBusy, isShown] = [undefined, null, true];
      finishStep();
    });
  } catch (error) {
    [awaited, view.ariaBusy] = [undefined, null];
    stage.slider.value = `${stage.shown?.number}`;
    if (!form.report(error)) showFailure(view, error, () => goTo(number));
  }
  return isShown;
}

function finishStep() {
  if (!stage.shown) return;
  const { solution, number } = stage.shown;
  extensions.forEach((update) => update(stage.picture.figure, solution.typed));
  predicting.parentElement?.toggleAttribute("hidden", !solution.stepper.gist);
  prediction.root.hidden = !(predicting.checked && solution.stepper.gist);
  prediction.show(solution, number);
  stage.root.classList.toggle("stale", isStale());
  stage.arrange();
}

/** @param {number} number */
async function stepTo(number) {
  const isShown = await goTo(number);
  if (isShown) stage.reveal();
  return isShown;
}

/** The step that another one counts from: the start, if the problem has been edited since. */
function currentStep() {
  return asked === `${form.state}` ? (awaited ?? (isStale() ? 0 : (stage.shown?.number ?? 0))) : 0;
}

/** @param {number} steps */
const move = (steps) => stepTo(Number.isFinite(steps) ? currentStep() + steps : steps);

/**
 * @param {string} control
 * @param {string} text
 */
function rewrite(control, text) {
  form.examples.adopt();
  find(form.root, `[name=${control}]`, HTMLTextAreaElement).value = text;
  return goTo(stage.shown?.number === stage.shown?.solution.steps.length ? Infinity : 0);
}

async function share() {
  if (!(await goTo(currentStep()))) return (part("output").textContent = "Not copied, as it could not be solved.");
  const isCopied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  part("output").textContent = isCopied ? "Copied." : "The link is in the address bar.";
}

/** @param {number} steps -1 to undo, and 1 to redo */
function undo(steps) {
  const state = undoing.go(steps, `${form.state}`);
  if (state === undefined) return;
  form.load(new URLSearchParams(state));
  goTo(0);
}

/** @param {string} format */
function download(format) {
  if (!stage.shown) return;
  downloadPicture(stage.shown.solution, stage.shown.number, format).catch((error) =>
    showFailure(view, error, () => download(format)),
  );
}

/** @param {URLSearchParams} state */
export function show(state) {
  if (asked) undoing.note(`${form.state}`);
  form.load(state);
  const draft = draftOver(`${form.state}`);
  asked = "";
  goTo(Number(state.get("step")), "replaceState");
  if (draft === undefined) return;
  form.load(new URLSearchParams(draft));
  noteTyping();
}

form.root.addEventListener("input", noteTyping);
form.root.addEventListener("submit", (event) => {
  event.preventDefault();
  stepTo(0);
});
form.root.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  if (target === form.menu) {
    undoing.note(`${form.state}`);
    form.load(leaveFor(form, target.value));
  }
  goTo(target.name === "view" ? (stage.shown?.number ?? 0) : 0);
});
view.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const { dataset } = target;
  if (dataset.move) move(Number(dataset.move));
  if (dataset.undo) undo(Number(dataset.undo));
  if (dataset.format) download(dataset.format);
  if (dataset.action === "solve") stepTo(0);
  if (dataset.action === "share") share();
});
stage.slider.addEventListener("input", () => stepTo(stage.slider.valueAsNumber));
predicting.addEventListener("change", finishStep);
addEventListener("resize", () => view.hidden || stage.arrange());
addEventListener("keydown", (event) => {
  const steps = view.hidden || !stage.shown ? 0 : stepsForKey(event, document.body.classList.contains("presenting"));
  if (!steps) return;
  event.preventDefault();
  move(steps);
});
offerPresenting(find(view, "[data-action=present]", HTMLButtonElement), () => view.hidden || isStale() || move(0));
