// Opens a saved game that is pasted, in whichever game it is of.

import { call } from "../../api.js";
import { moveCaret } from "../../caret.js";
import { find } from "../../dom.js";
import { ApiError } from "../../http.js";
import { clearErrors, showError, showFailure } from "../../notices.js";
import { keep, recall } from "../../storage.js";
import { latestOnly } from "../../tasks.js";
import { RULES, TITLES } from "./games.js";

/** Any list of cells is a game of these, so it says little that they can read one. */
const LENIENT = ["gomoku", "mnk", "tictactoe"];

/** @param {unknown} error */
const isRefusal = (error) => error instanceof ApiError && error.status === 400;

/**
 * @param {string} game
 * @param {string} record
 * @param {AbortSignal} signal
 */
async function readAs(game, record, signal) {
  try {
    const read = await call("games/position", { game, rules: RULES[game], record, return_view: true }, signal);
    if (read.moves.length || /\[\s*FEN\b/i.test(record)) return { game, read };
    throw new ApiError(400, { detail: "holds no moves" }); // such as digits, which chess takes for move numbers
  } catch (error) {
    if (!(error instanceof ApiError && isRefusal(error))) throw error;
    return { game, error, plies: Number(error.detail.match(/at ply (\d+)/)?.[1] ?? 0) };
  }
}

/**
 * Reads a record as the chosen game, or else as the only one that can. If none can, throws the error of the one that
 * got furthest.
 * @param {string} record
 * @param {string} chosen
 * @param {AbortSignal} signal
 */
async function read(record, chosen, signal) {
  const first = await readAs(chosen, record, signal);
  if (first.read && !(LENIENT.includes(chosen) && /\[\s*White\b/i.test(record))) return first;
  const others = await Promise.all(Object.keys(TITLES).map((game) => readAs(game, record, signal)));
  const possible = others.filter(({ read }) => read);
  const strict = possible.filter(({ game }) => !LENIENT.includes(game));
  const likely = strict.length ? strict : first.read ? [first] : possible;
  if (likely.length === 1) return likely[0];
  if (!likely.length) throw others.reduce((one, other) => (Number(other.plies) > Number(one.plies) ? other : one), first).error;
  const detail = `It could be ${likely.map(({ game }) => TITLES[game]).join(" or ")}. Choose the game above, and try again.`;
  throw new ApiError(400, { detail });
}

/**
 * @param {HTMLFormElement} form
 * @param {() => string} chosenGame
 * @param {(state: URLSearchParams) => void} begin takes the state of a match
 */
export function offerPasting(form, chosenGame, begin) {
  const [box, reading] = [find(form, "textarea", HTMLTextAreaElement), latestOnly()];

  function open() {
    clearErrors(form);
    reading(async (signal) => {
      const { game, read: { start = "", moves = [], result = "", view } = {} } = await read(box.value, chosenGame(), signal);
      const facts = { game, start, result, number: `${view?.first_move_number}`, seat: "both" };
      begin(new URLSearchParams([...Object.entries(facts), ...moves.map((move) => ["m", move])]));
    }).catch((error) => {
      if (!isRefusal(error)) return showFailure(form, error, open);
      showError(form, error.detail, box);
      moveCaret(box, error.detail);
    });
  }

  box.value = recall("sessionStorage", "saved-game") ?? "";
  box.addEventListener("input", () => keep("sessionStorage", "saved-game", box.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    open();
  });
}
