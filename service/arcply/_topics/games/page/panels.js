// The panels beside the board: the counts, the die, the scores of the moves, and the moves so far.

/** @import { GameView, Line, ShownMove } from "arcply" */
/** @import { Match } from "./match.js" */

import { button, element, table } from "../../dom.js";
import { VERDICTS } from "./review.js";

/** Which of nine places have a pip, for each face. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

/**
 * @param {GameView} view
 * @param {(side: number) => string} nameOf
 */
export function showTallies({ tallies, side_to_move, played, legal }, nameOf) {
  const face = played.filter(({ die }) => die !== undefined).at(-1)?.die;
  const pips = [..."012345678"].map((place) => element("span", { class: PIPS[face ?? 0].includes(place) && "pip" }));
  return [
    tallies.map(({ label, value, side }) =>
      element(
        "p",
        { class: legal.length > 0 && side === side_to_move && "to-move" },
        element("small", {}, side === undefined ? label : `${nameOf(side)} `),
        element("strong", {}, `${value}`),
      ),
    ),
    face !== undefined && element("div", { class: "die", role: "img", "aria-label": `The die shows ${face}` }, pips),
  ];
}

/**
 * @param {Line[]} lines
 * @param {GameView} view
 * @param {((move: ShownMove) => void) | undefined} play none if no move can be made now
 */
export function showScores(lines, { legal, sides, side_to_move }, play) {
  const rows = lines.map(({ move, in_words, proven, winning_chance }) => {
    const shown = legal.find((each) => each.move === move);
    const bar = sides.length > 1 && element("meter", { value: winning_chance, "aria-hidden": "true" });
    return [
      play && shown ? button(shown.label, () => play(shown)) : (shown?.label ?? move),
      [in_words, bar],
      proven ? element("strong", {}, "Proven") : "Estimate",
    ];
  });
  const proof = sides[1] ? "if both sides play their best. “In 4” counts the winner's moves" : "under the best play";
  const note = `A proven result holds ${proof}. An estimate is the engine's guess.`;
  return [
    table(`${sides[side_to_move]}'s best moves`, ["Move", "Result", "How sure"], rows),
    element("small", {}, note),
  ];
}

/**
 * @param {Match} match
 * @param {number} firstNumber
 * @param {(count: number) => void} look
 */
export function showHistory({ played, shown, review, result }, firstNumber, look) {
  let number = firstNumber;
  const moves = played.map(({ label, side, by_chance }, index) => {
    const { sign, name } = VERDICTS[review?.moves[index]?.verdict ?? "UNKNOWN"];
    const startsRound = index === 0 || side < played[index - 1].side;
    const attributes = {
      "aria-current": index + 1 === shown && "step",
      class: by_chance ? "roll" : sign && name,
      "aria-label": by_chance ? `${label}, by chance` : sign && `${label}, ${name}`,
    };
    return [
      startsRound && element("span", {}, `${number++}${side ? "…" : "."}`),
      button(`${label}${sign ?? ""}`, () => look(index + 1), attributes),
    ];
  });
  return [moves, result && element("strong", {}, ` ${result}`)];
}
