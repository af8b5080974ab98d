// Stepping through the grids of a logic puzzle.

/** @import { GridStep } from "arcply" */
/** @import { Stepper } from "../../step/stepper.js" */

import { items, Misread, numberedLines } from "../../step/typed_text.js";
import { OUT_OF_TIME, traceOf } from "../../step/stepper.js";

/** @param {string} text */
function readCategories(text) {
  return numberedLines(text).map(({ number, text: line }) => {
    const parts = line.match(/^([^:]+):(.+)$/);
    if (!parts) throw new Misread("categories", `line ${number}: expected a name, a colon and items`);
    return { name: parts[1].trim(), items: items(parts[2]) };
  });
}

/**
 * Reads the clues, and names each by its line number so that the steps can refer to it.
 * @param {string} text
 */
function readClues(text) {
  /** @type {Record<string, { name: string, items: string[] }[]>} */
  const clues = { same: [], different: [] };
  for (const { number, text: line } of numberedLines(text)) {
    const signs = new Set(line.match(/!=|≠|==?/g)?.map((sign) => (sign.startsWith("=") ? "same" : "different")));
    if (signs.size !== 1) throw new Misread("clues", `line ${number}: join the items either with = or with !=`);
    clues[[...signs][0]].push({ name: `${number}`, items: line.split(/!=|≠|==?/).map((item) => item.trim()) });
  }
  return clues;
}

/** @type {(fill: { row: string, column: string }, together: boolean) => string} */
const pairing = ({ row, column }, together) => `${row} ${together ? "goes" : "does not go"} with ${column}`;

/** @type {Stepper<"csps/grid", GridStep>} */
export const grid = {
  title: "Logic puzzle",
  controls: ["categories", "clues"],
  problem: ["categories", "clues"],
  route: "csps/grid",
  source: "fill_logic_grid",
  endsSolved: true,
  steps: traceOf,

  request: (typed) => ({
    problem: { logic_grid: { categories: readCategories(typed.categories), ...readClues(typed.clues) } },
  }),

  blame(field, detail, typed) {
    const [, list, index] = field.match(/\.(same|different)\[(\d+)\]/) ?? [];
    if (!list) return ["categories", detail];
    return ["clues", `line ${readClues(typed.clues)[list][Number(index)].name}: ${detail}`];
  },

  code: () => [
    ["mark what each clue says", "clue"],
    ["until nothing changes:"],
    ["  a match rules out its row and column", "one each"],
    ["  the last open cell of a line is a match", "last left"],
    ["  items that match share their marks", "transitivity"],
    ["  items with no partner in common differ", "nothing in common"],
    ["  if stuck: rule out a match that fails", "trial"],
  ],

  mark: ({ fill }) => fill?.rule ?? "",
  gist: ({ fill }) => (fill ? pairing(fill, fill.together) : ""),
  rivals: ({ fill }) => (fill ? [pairing(fill, !fill.together)] : []),

  conclusion({ complete, contradiction, open_cells }) {
    if (!complete) return OUT_OF_TIME;
    return contradiction || (open_cells ? `The clues leave ${open_cells} cells open.` : "The puzzle is solved.");
  },
};
