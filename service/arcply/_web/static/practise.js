// Practise: endless exercises, marked at once. The address names the exercise, and the tab keeps the work on each.

/** @import { GenerateExerciseResponse } from "arcply" */
/** @import { Answer } from "./exercise.js" */

import { record, stateOf } from "./address.js";
import { call } from "./api.js";
import { chosenCourse, DIFFICULTIES, Kinds, rememberCourse } from "./choices.js";
import { button, element, fill, find, row, setOptions } from "./dom.js";
import { ExerciseForm } from "./exercise.js";
import { clearErrors, showFailure } from "./notices.js";
import { keep, recall } from "./storage.js";
import { latestOnly } from "./tasks.js";
import { TOPICS } from "./topics.js";
import { UndoStack } from "./undo.js";

const view = find(document, "#practise", HTMLElement);
const form = find(document, "#practise > form", HTMLFormElement);
const place = find(document, "#practise .exercise", HTMLElement);
const [kind, difficulty, preset] = ["kind", "difficulty", "preset"].map((name) =>
  find(form, `[name=${name}]`, HTMLSelectElement),
);
const drawing = latestOnly();
/** @type {Kinds | undefined} */
let kinds;
/** @type {URLSearchParams | undefined} of the exercise that is shown */
let drawnState;

/**
 * Returns the Step view's URL for the exercise's solution, or "" if it has none.
 * @param {GenerateExerciseResponse} exercise
 */
function stepAddress(exercise) {
  const controls = TOPICS.map(({ solutionOf }) => solutionOf?.(exercise)).find(Boolean);
  const given = Object.entries({ ...controls, preset: exercise.conventions?.preset });
  const state = new URLSearchParams(given.flatMap(([name, text]) => (text === undefined ? [] : [[name, text]])));
  return controls ? `#step?${state}` : "";
}

/**
 * @param {GenerateExerciseResponse} exercise
 * @param {string} name under which its work is kept
 */
async function showExercise(exercise, name) {
  /** @type {{ answer?: Answer, checked?: Answer }} */
  const work = JSON.parse(recall("sessionStorage", name) ?? "{}");
  /** @param {typeof work} change */
  const update = (change) => keep("sessionStorage", name, JSON.stringify(Object.assign(work, change)));

  /** @param {Answer} answer */
  async function check(answer) {
    const grade = await call("exercises/grade", { token: exercise.token, answer });
    const address = stepAddress(exercise);
    shown.showGrade(grade);
    if (grade.key)
      shown.showKey(grade.key, address ? element("a", { href: address }, "Step through the solution") : undefined);
  }

  const shown = new ExerciseForm(exercise, {
    action: "Check",
    edited: (answer) => update({ answer }),
    async submit(answer) {
      await check(answer);
      update({ checked: answer });
      if (JSON.stringify(shown.answer) !== JSON.stringify(answer)) shown.markOutdated();
      shown.mark.focus();
    },
  });
  if (work.checked) {
    shown.answer = work.checked;
    await check(work.checked);
  }
  shown.answer = work.answer ?? work.checked ?? {};
  if (JSON.stringify(shown.answer) !== JSON.stringify(work.checked)) shown.markOutdated();
  offerUndo(shown, new UndoStack(name));
  return shown.root;
}

/**
 * A tick or a choice is one change, and so is all that was typed in a blank before leaving it.
 * @param {ExerciseForm} shown
 * @param {UndoStack} undoing
 */
function offerUndo(shown, undoing) {
  const current = () => JSON.stringify(shown.answer);
  /** @type {(label: string, steps: number) => HTMLElement} */
  const going = (label, steps) => {
    const go = () => {
      shown.answer = JSON.parse(undoing.go(steps, current()) ?? current());
      shown.root.dispatchEvent(new Event("input"));
    };
    return button(label, go, { "data-undo": steps });
  };
  /** @param {Event} [event] */
  const note = (event) => {
    const isTyping = event?.type === "input" && event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!isTyping) undoing.note(current());
    undoing.enableButtons(shown.root, current());
  };
  shown.fields.after(row(going("Undo", -1), going("Redo", 1)));
  ["input", "change"].forEach((type) => shown.root.addEventListener(type, note));
  note();
}

/**
 * @param {URLSearchParams} state with no seed, a new exercise is drawn
 * @param {"replaceState" | "pushState"} how
 */
function draw(state, how) {
  clearErrors(form);
  view.ariaBusy = "true";
  drawing(async (signal) => {
    kinds ??= new Kinds(await call("exercises/kinds", undefined, signal));
    setOptions(kind, kinds.titles, state.get("kind"));
    setOptions(difficulty, DIFFICULTIES, state.get("difficulty"));
    setOptions(preset, kinds.presetsFor(kind.value), state.get("preset") ?? chosenCourse());
    const question = { kind: kind.value, difficulty: difficulty.value, conventions: { preset: preset.value } };
    const drawn = stateOf(form);
    const exercise = await call(
      "exercises/generate",
      { ...question, seed: state.get("seed") ?? "", practice: true },
      signal,
    );
    drawn.set("seed", exercise.seed);
    const shown = await showExercise(exercise, `work?${drawn}`);
    signal.throwIfAborted();
    fill(place, shown);
    record("practise", drawn, how);
    [drawnState, view.ariaBusy] = [drawn, null];
  }).catch((error) => {
    view.ariaBusy = null;
    for (const menu of [kind, difficulty, preset]) menu.value = drawnState?.get(menu.name) ?? menu.value;
    showFailure(form, error, () => draw(state, how));
  });
}

/** @param {URLSearchParams} state */
export const show = (state) => draw(state, "replaceState");

rememberCourse(preset);
form.addEventListener("change", ({ target }) => {
  const state = stateOf(form);
  if (target === kind && chosenCourse()) state.delete("preset"); // the last kind may not have had that course
  draw(state, "pushState");
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  draw(stateOf(form), "pushState");
});
