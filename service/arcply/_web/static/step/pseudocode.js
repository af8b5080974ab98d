// The algorithm's pseudocode, with the lines that a step carries out marked.

/** @import { Solution } from "./solution.js" */

import { element, fill, find } from "../dom.js";

/**
 * @param {HTMLElement} root
 * @param {Solution} solution
 * @param {number} number of the step
 */
export function showPseudocode(root, solution, number) {
  const mark = solution.mark(number);
  root.hidden = !solution.code.length;
  const lines = solution.code.map(([text, ...marks]) => {
    const line = element("li", { "aria-current": marks.includes(mark) && "step" }, text.trimStart());
    line.style.setProperty("--indent", `${text.search(/\S/)}`);
    return line;
  });
  fill(find(root, "ol", HTMLElement), lines);
}

/**
 * Scrolls the marked line to the middle of the pseudocode's frame.
 * @param {HTMLElement} root
 */
export function followPseudocode(root) {
  const [line, frame] = [root.querySelector("[aria-current]")?.getBoundingClientRect(), root.getBoundingClientRect()];
  root.scrollTop = line ? root.scrollTop + (line.top + line.bottom - frame.top - frame.bottom) / 2 : 0;
}
