// The games on offer, and what people call them.

/** @import { ListGamesResponse } from "arcply" */

/** @type {Record<string, string>} */
export const TITLES = {
  connect4: "Connect Four",
  chess: "Chess",
  othello: "Othello",
  checkers: "Checkers",
  gomoku: "Gomoku",
  mnk: "Five in a row, on 9×9",
  tictactoe: "Tic-tac-toe",
  kalah: "Kalah",
  pig: "Pig",
};

/** @type {Record<string, Record<string, number> | undefined>} where the page does not play a game's default rules */
export const RULES = { mnk: { m: 9, n: 9, k: 5 } };

/**
 * The menu: the built-in games, then those that the operator has added.
 * @param {ListGamesResponse} listed
 */
export const titlesOf = ({ games }) => ({
  ...TITLES,
  ...Object.fromEntries(games.map(({ name }) => [name, TITLES[name] ?? name])),
});

/** @type {Record<string, string>} where the service's description speaks of X and O, or of other sizes */
const DESCRIPTIONS = {
  connect4: "Four in a row win.",
  othello: "Enclose a line of discs to turn them. Whoever has more at the end wins.",
  gomoku: "Five or more in a row win.",
  mnk: "Five or more in a row win.",
};

/**
 * @param {ListGamesResponse} listed
 * @param {string} name
 */
export const descriptionOf = ({ games }, name) =>
  DESCRIPTIONS[name] ?? games.find((game) => game.name === name)?.description ?? "";
