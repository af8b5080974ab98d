// Play: a game against the engine, or a saved one to look through. The URL holds the game and its settings.

/** @import { GameView, ListGamesResponse, ShownMove } from "arcply" */

import { record } from "../../address.js";
import { call } from "../../api.js";
import { find, setOptions } from "../../dom.js";
import { stepsForKey } from "../../keys.js";
import { clearErrors, confirmed, showFailure } from "../../notices.js";
import { latestOnly, pause } from "../../tasks.js";
import { descriptionOf, TITLES, titlesOf } from "./games.js";
import { Match } from "./match.js";
import { showScores } from "./panels.js";
import { offerPasting } from "./pasting.js";
import { Table } from "./table.js";

const THINKING_MS = 500;
const REVIEW_PATIENCE_MS = 70_000;
const PACE_MS = 400; // between moves: each can be seen, and the second tap of a double one finds the board closed
const MOST_LINES = 10;

const view = find(document, "#play", HTMLElement);
/** @param {string} selector */
const part = (selector) => find(view, selector, HTMLElement);
const form = find(view, ".settings", HTMLFormElement);
const [game, side, strength] = ["game", "side", "strength"].map((name) =>
  find(form, `[name=${name}]`, HTMLSelectElement),
);
const hints = find(form, "[type=checkbox]", HTMLInputElement);
const table = new Table(part(".table"), look);
const working = latestOnly();
let match = new Match(new URLSearchParams());
let [movedAt, choseAt] = [-Infinity, -Infinity]; // when anyone last moved, and when the person did
/** @type {ListGamesResponse | undefined} */
let games;

/** @param {"replaceState" | "pushState"} [how] the second lets the browser's Back button undo the change */
function recordMatch(how) {
  const settings = Object.entries({ side: side.value, strength: strength.value, scores: hints.checked ? "on" : "off" });
  record("play", new URLSearchParams([...settings, ...match.state]), how);
}

function nameGame() {
  const titles = games ? titlesOf(games) : TITLES;
  setOptions(game, { ...titles, [match.game]: titles[match.game] ?? match.game }, match.game);
  part(".about").textContent = games ? descriptionOf(games, match.game) : "";
}

/**
 * @param {number} count of the moves
 * @param {AbortSignal} signal
 */
async function describe(count, signal) {
  const position = await call("games/position", { ...match.request(count), return_view: true }, signal);
  if (!position.view) throw new TypeError("the service sent no view of the game");
  return { position, shown: position.view };
}

/** @param {AbortSignal} signal */
async function showPosition(signal) {
  const latest = await describe(match.moves.length, signal);
  match.learn(latest.shown);
  const { position, shown } = match.isAtEnd ? latest : await describe(match.shown, signal);
  const before = match.review && match.shown ? (await describe(match.shown - 1, signal)).shown : undefined;
  table.show(match, position, shown, before);
  part("[data-action=branch]").hidden = position.finished || (match.isAtEnd && match.side === side.value);
  recordMatch();
  return { position, shown };
}

/**
 * Returns the move that the person does not choose: chance's, a forced pass, or the engine's.
 * @param {GameView} shown
 * @param {number[]} chances
 * @param {AbortSignal} signal
 */
async function automaticMove({ legal, side_to_move, rows }, chances, signal) {
  let left = Math.random();
  if (chances.length) return legal.find((_, index) => (left -= chances[index]) < 0) ?? legal[0];
  if (rows.length && legal.length === 1 && !legal[0].cells.length) return legal[0];
  if ((match.seat ?? side_to_move) === side_to_move) return undefined;
  const manner = { strength: strength.value, seed: match.seed, limits: { time_ms: THINKING_MS } };
  const { best_move } = await call("games/best-move", { ...match.request(), ...manner }, signal);
  return legal.find(({ move }) => move === best_move);
}

/**
 * Goes on until it is the person's turn, or the game is over.
 * @param {AbortSignal} signal
 */
async function advance(signal) {
  if (!games) {
    games = await call("games", undefined, signal);
    nameGame();
  }
  for (;;) {
    const { position, shown } = await showPosition(signal);
    if (match.wantsReview && !match.review) {
      match.review = await call("games/review", match.request(match.moves.length), signal, REVIEW_PATIENCE_MS);
      continue;
    }
    const goesOn = match.isAtEnd && !match.result;
    if (position.finished) return;
    const move = goesOn ? await automaticMove(shown, position.chances, signal) : undefined;
    await pause((move ? movedAt : choseAt) + PACE_MS - performance.now(), signal);
    if (!move) return offerMoves(shown, goesOn, signal);
    match.play(move);
    movedAt = performance.now();
  }
}

/**
 * @param {GameView} shown
 * @param {boolean} mayMove
 * @param {AbortSignal} signal
 */
async function offerMoves(shown, mayMove, signal) {
  if (mayMove) table.open(shown.legal, play);
  view.ariaBusy = null;
  if (!hints.checked || shown.legal[0].by_chance) return;
  const asked = { ...match.request(), max_lines: MOST_LINES, explain: true, limits: { time_ms: THINKING_MS } };
  table.showScores(showScores((await call("games/best-move", asked, signal)).lines, shown, mayMove ? play : undefined));
}

/** @param {"replaceState" | "pushState"} [how] */
function run(how) {
  recordMatch(how);
  clearErrors(view);
  table.close(match);
  view.ariaBusy = "true";
  return working(async (signal) => {
    await advance(signal);
    view.ariaBusy = null;
  }).catch((error) => {
    if (view.ariaBusy) table.showStopped(match); // else only the scores are missing
    view.ariaBusy = null;
    showFailure(view, error, () => run());
  });
}

/** @param {ShownMove} move */
function play(move) {
  match.play(move);
  movedAt = choseAt = performance.now();
  run();
  table.showChosen(move);
}

/** @param {number} count */
function look(count) {
  match.look(count);
  run();
  table.reveal();
}

/** @param {URLSearchParams} state */
function begin(state) {
  match = new Match(state);
  nameGame();
  run("pushState");
}

async function startAfresh() {
  const chosen = game.value;
  game.value = match.game;
  const isUnderWay = !match.isOver && !match.result && match.lastChoice >= 0;
  const question = "This game is not over. Leave it?";
  if (isUnderWay && !(await confirmed(form, question, { yes: "Leave it", no: "Keep playing" }))) return;
  begin(new URLSearchParams({ game: chosen, side: side.value }));
}

/** @param {URLSearchParams} state */
export function show(state) {
  match = new Match(state);
  form.reset();
  for (const menu of [side, strength]) {
    if ([...menu.options].some(({ value }) => value === state.get(menu.name))) menu.value = state.get(menu.name) ?? "";
  }
  hints.checked = state.get("scores") !== "off";
  nameGame();
  run();
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  undo() {
    if (match.lastChoice < 0) return;
    match.cut(match.lastChoice);
    if (match.seat !== undefined) side.value = match.side;
    run("pushState");
  },
  review() {
    match.wantsReview = true;
    look(match.shown);
  },
  branch() {
    if (!match.played.length) return;
    match.cut(match.shown);
    match.side = side.value;
    run("pushState");
  },
};

form.addEventListener("change", ({ target }) => {
  if (target === game) return startAfresh();
  if (target === side && !match.isOver && !match.result) match.side = side.value; // a result stays whose it was
  run();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  startAfresh();
});
view.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.move) look(match.shown + Number(target.dataset.move));
  ACTIONS[target.dataset.action ?? ""]?.();
});
addEventListener("keydown", (event) => {
  const steps = view.hidden ? 0 : stepsForKey(event);
  if (steps) look(match.shown + steps);
});
offerPasting(find(view, ".pasting", HTMLFormElement), () => match.game, begin);
