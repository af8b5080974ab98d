// The picture of a step, which scrolls to keep the current part in sight, and can be downloaded.

/** @import { Solution } from "./solution.js" */

import { call } from "../api.js";
import { download, element, fill } from "../dom.js";
import { Figure } from "../figure.js";

const CURRENT = '[fill="#FFE08A"]'; // how the service's diagrams mark what a step is about

export class Picture {
  /** @type {Figure | undefined} */
  figure;
  #isStart = true;
  /** @type {WeakMap<Solution, number>} the widest that each one's usual diagram has been */
  #widths = new WeakMap();

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} words where the picture is told in words
   */
  constructor(root, words) {
    this.root = root;
    this.words = words;
  }

  /**
   * Fetches first, and returns the function that shows it, so that the words and the picture change together.
   * @param {Solution} solution
   * @param {number} number
   * @param {number} room in pixels. A wider diagram is drawn compactly
   * @param {AbortSignal} signal
   */
  async prepare(solution, number, room, signal) {
    const figure = await this.#draw(solution, number, room, signal);
    return () => {
      const before = this.figure;
      const [left, top] = [before?.frame.scrollLeft ?? 0, before?.frame.scrollTop ?? 0];
      const hadFocus = before?.frame === document.activeElement;
      const sheet = number > 0 && solution.stepper.sheet?.(solution.steps.slice(0, number));
      const frame = { class: "sheet scrolling", tabindex: 0, role: "group", "aria-label": "The steps so far" };
      [this.figure, this.#isStart] = [figure, number === 0];
      fill(this.root, figure?.frame, sheet && element("div", frame, sheet));
      fill(this.words, figure?.words);
      if (!figure) return;
      figure.words.open = before?.words.open ?? false;
      if (hadFocus) figure.frame.focus({ preventScroll: true });
      figure.frame.scrollTo(left, top);
    };
  }

  /** Scrolls to what the step is about. */
  follow() {
    this.root.querySelector(".sheet")?.scrollTo(0, 1e9);
    if (!this.figure) return;
    const { frame, svg } = this.figure;
    if (this.#isStart) return frame.scrollTo(svg.querySelector("g") ? (frame.scrollWidth - frame.clientWidth) / 2 : 0, 0);
    const [current, room] = [svg.querySelector(CURRENT)?.getBoundingClientRect(), frame.getBoundingClientRect()];
    if (!current) {
      if (!svg.querySelector("g")) frame.scrollTop = frame.scrollHeight; // a table grows at the bottom
      return;
    }
    const margin = Math.min(40, room.width / 8);
    if (current.left < room.left + margin || current.right > room.right - margin) {
      frame.scrollLeft += (current.left + current.right - room.left - room.right) / 2;
    }
    if (current.top < room.top || current.bottom > room.bottom - margin) {
      frame.scrollTop += (current.top + current.bottom - room.top - room.bottom) / 2;
    }
  }

  /**
   * @param {Solution} solution
   * @param {number} number
   * @param {number} room
   * @param {AbortSignal} signal
   * @returns {Promise<Figure | undefined>}
   */
  async #draw(solution, number, room, signal) {
    const [request, compact] = [solution.diagram(number), (this.#widths.get(solution) ?? 0) > room];
    if (!request) return;
    const drawn = await call("diagrams/render", { ...request, compact }, signal);
    const figure = new Figure(drawn.file?.text ?? "", drawn.description);
    if (compact || figure.width <= room) return figure;
    this.#widths.set(solution, figure.width);
    return this.#draw(solution, number, room, signal);
  }
}

/**
 * @param {Solution} solution
 * @param {number} number
 * @param {string} format
 */
export async function downloadPicture(solution, number, format) {
  const { file } = await call("diagrams/render", { ...solution.diagram(number), format });
  if (!file) return;
  const content = file.text ?? Uint8Array.from(atob(file.data ?? ""), (byte) => byte.charCodeAt(0));
  download(file.name.replace("diagram", `step-${number}`), new Blob([content], { type: file.media_type }));
}
