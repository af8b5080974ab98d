// Shows the review of a played game.

/** @import { GameView, MoveVerdict } from "arcply" */
/** @import { Match } from "./match.js" */

import { element, table } from "../../dom.js";

/** @type {Record<MoveVerdict, { name?: string, sign?: string, sentence?: string }>} */
export const VERDICTS = {
  UNSPECIFIED: {},
  UNKNOWN: {},
  BEST: { sentence: "the best move" },
  GOOD: { sentence: "a good move" },
  INACCURACY: { name: "inaccuracy", sign: "?!", sentence: "an inaccuracy" },
  MISTAKE: { name: "mistake", sign: "?", sentence: "a mistake" },
  BLUNDER: { name: "blunder", sign: "??", sentence: "a blunder" },
};

/**
 * @param {Match} match
 * @param {string[]} sides
 * @param {GameView | undefined} before the view before the last move that the board shows
 */
export function showReview({ review, played, shown }, sides, before) {
  const { moves = [], complete } = review ?? {};
  /** @type {(side: number, verdict: MoveVerdict) => string} */
  const count = (side, verdict) =>
    `${moves.filter((move, index) => played[index].side === side && move.verdict === verdict).length}`;
  const rows = sides.map((name, side) => [
    name,
    count(side, "INACCURACY"),
    count(side, "MISTAKE"),
    count(side, "BLUNDER"),
  ]);
  const { verdict = "UNKNOWN", best_move, proven } = moves[shown - 1] ?? {};
  const { sentence, sign } = VERDICTS[verdict];
  const better = before?.legal.find(({ move }) => move === best_move)?.label ?? best_move;
  return [
    element(
      "p",
      { role: "status" },
      sentence
        ? `${played[shown - 1].label} was ${sentence}${proven ? "" : ", by the engine's estimate"}.`
        : "Choose a move to see its mark.",
      sign && ` ${better} was best.`,
    ),
    table("Review", ["Side", "Inaccuracies", "Mistakes", "Blunders"], rows),
    !complete && element("small", {}, "Time ran out before the earliest moves were judged."),
  ];
}
