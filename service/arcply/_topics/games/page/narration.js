// Describes the latest moves, and whose turn it is.

/** @import { DescribePositionResponse, GameView } from "arcply" */
/** @import { Match } from "./match.js" */

/** @typedef {number | undefined} Seat the side that the person plays; none if they play both */

const MOST_MOVES_TOLD = 6;

/**
 * @param {GameView} view
 * @param {Seat} seat
 */
function news({ played, sides, rows, tallies }, seat) {
  const isText = !rows.length && !tallies.length; // nothing else then shows what has happened
  const lastChosen = played
    .map(({ side, by_chance, label }) => (seat ?? side) === side && !by_chance && label !== "pass")
    .lastIndexOf(true);
  const recent = played.slice(Math.max(0, lastChosen)).slice(isText ? -MOST_MOVES_TOLD : 0);
  return recent.flatMap(({ side, by_chance, label, die, remark, cells }, index) => {
    const isTold = isText || index === recent.length - 1;
    const isOnTheDie = recent.slice(index + 1).every((later) => later.die === undefined);
    const roll = isOnTheDie ? `The die shows ${die}.` : `${sides[side]} rolled ${die}.`;
    if (by_chance) return [isTold || remark ? (die ? roll : `Chance gives ${label}.`) : "", remark];
    const isWorthSaying = side !== seat && (cells.length > 0 || (isTold && !remark));
    return [isWorthSaying ? `${seat === undefined ? sides[side] : "The engine"} played ${label}.` : "", remark];
  });
}

/**
 * @param {DescribePositionResponse} position
 * @param {GameView} view
 * @param {Seat} seat
 */
function result({ outcome }, { side_to_move, sides }, seat) {
  if (sides.length === 1) return "The game is over.";
  if (outcome === "DRAW") return "It is a draw.";
  const winner = outcome === "WIN" ? side_to_move : 1 - side_to_move;
  return seat === undefined ? `${sides[winner]} wins.` : winner === seat ? "You win." : "The engine wins.";
}

/**
 * @param {DescribePositionResponse} position
 * @param {GameView} view
 * @param {Match} match
 */
export function narrate(position, view, { seat, isAtEnd, result: saved }) {
  const { sides, side_to_move, checked_cell, ending, legal } = view;
  let state = `${sides[side_to_move]} to move.`;
  if (position.finished) state = result(position, view, seat);
  else if (!isAtEnd) state = "You are looking at an earlier position.";
  else if (saved) state = `The game ended here, ${saved}.`;
  else if (legal[0].by_chance) state = "Rolling.";
  else if (seat !== undefined)
    state = seat === side_to_move ? `Your move${sides[1] ? `, as ${sides[seat]}` : ""}.` : "The engine is thinking.";
  const sentences = [...news(view, isAtEnd ? seat : undefined), position.finished ? ending : checked_cell && "Check."];
  return { news: sentences.filter(Boolean).join(" "), state };
}
