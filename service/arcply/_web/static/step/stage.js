// One step of one solution: its words, picture and pseudocode, which change together and fit on the screen together.

/** @import { Solution } from "./solution.js" */

import { element, fill, find } from "../dom.js";
import { Picture } from "./picture.js";
import { followPseudocode, showPseudocode } from "./pseudocode.js";

const CODE_WIDTH_EMS = 27; // beside the picture
const CODE_HEIGHT_EMS = 6; // the least, under the picture
const LEAST_ROOM = 260; // pixels

export class Stage {
  /** @type {{ solution: Solution, number: number } | undefined} */
  shown;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.scene = find(root, ".scene", HTMLElement);
    this.code = find(root, ".pseudocode", HTMLElement);
    this.slider = find(root, "[type=range]", HTMLInputElement);
    this.picture = new Picture(find(root, ".picture", HTMLElement), find(root, ".in-words", HTMLElement));
  }

  /**
   * Changes nothing unless the step's picture arrives.
   * @param {Solution} solution
   * @param {number} number
   * @param {AbortSignal} signal
   */
  async show(solution, number, signal) {
    const width = this.#measure();
    const aside = solution.code.length && width > 1.8 * this.#aside ? this.#aside : 0;
    const room = (width - aside) / this.#leastScale;
    const showPicture = await this.picture.prepare(solution, number, room, signal);
    const { why, conclusion } = solution.narration(number);
    const count = element("small", {}, `Step ${number} of ${solution.steps.length}. `);
    [this.shown, this.root.hidden] = [{ solution, number }, false];
    showPicture();
    Object.assign(this.slider, { max: solution.steps.length, value: number });
    fill(find(this.root, ".narration", HTMLElement), count, why, conclusion && element("strong", {}, ` ${conclusion}`));
    showPseudocode(this.code, solution, number);
    find(this.root, ".downloads", HTMLElement).hidden = !this.picture.figure;
  }

  clear() {
    [this.shown, this.root.hidden] = [undefined, true];
  }

  /** Gives the scene the rest of the screen. The pseudocode goes beside the picture, unless that would shrink it. */
  arrange() {
    const { figure } = this.picture;
    const isAlongside = this.root.offsetLeft > innerWidth / 8; // of the form, so the header is on the screen too
    const above = this.scene.getBoundingClientRect().top - (isAlongside ? -scrollY : this.root.getBoundingClientRect().top);
    const [width, height] = [this.scene.clientWidth, Math.max(LEAST_ROOM, innerHeight - above - 16)];
    const [aside, below] = [this.#aside, (this.#aside * CODE_HEIGHT_EMS) / CODE_WIDTH_EMS];
    /** @type {(across: number, down: number) => number} */
    const scaleIn = (across, down) => (figure ? Math.min(across / figure.width, down / figure.height) : Infinity);
    const isBeside =
      width > 1.8 * aside && scaleIn(width - aside, height) >= Math.min(this.#leastScale, scaleIn(width, height - below));
    this.scene.classList.toggle("beside", isBeside);
    Object.entries({ height, aside, below }).forEach(([name, size]) => this.scene.style.setProperty(`--scene-${name}`, `${size}px`));
    this.picture.follow();
    followPseudocode(this.code);
  }

  /** Scrolls the page no further than it must, to show the whole step. */
  reveal() {
    const [top, bottom] = [this.root.getBoundingClientRect().top, this.scene.getBoundingClientRect().bottom];
    scrollBy(0, Math.min(top, Math.max(0, bottom + 8 - innerHeight)));
  }

  /** Returns the scene's width, even while it is hidden. */
  #measure() {
    this.root.hidden = false;
    const width = this.scene.clientWidth;
    this.root.hidden = !this.shown;
    return width;
  }

  /** The width of the pseudocode when it is beside the picture. */
  get #aside() {
    return CODE_WIDTH_EMS * parseFloat(getComputedStyle(this.code).fontSize);
  }

  /** The scale of a diagram below which its text is too small for those who are looking. */
  get #leastScale() {
    return document.body.classList.contains("presenting") ? 2 : 1;
  }
}
