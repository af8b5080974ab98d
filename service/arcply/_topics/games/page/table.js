// Shows one position of a game, with the panels around the board.

/** @import { DescribePositionResponse, GameView, ShownMove } from "arcply" */
/** @import { Match } from "./match.js" */

import { button, element, fill, find } from "../../dom.js";
import { Board } from "./board.js";
import { narrate } from "./narration.js";
import { showHistory, showTallies } from "./panels.js";
import { showReview } from "./review.js";

export class Table {
  /** @type {Board | undefined} */
  #board;
  #wantsButtons = false; // the keyboard was on a move's button, which is gone while the engine moves
  /** @type {{ match: Match, count: number } | undefined} what is on the board */
  #shown;

  /**
   * @param {HTMLElement} root
   * @param {(count: number) => void} look at the position after so many moves
   */
  constructor(root, look) {
    this.root = root;
    this.look = look;
    this.history = find(root, ".history", HTMLElement);
    this.review = find(root, ".review", HTMLElement);
    this.place = find(root, ".position", HTMLElement);
    this.status = find(root, ".narration", HTMLElement);
    this.tallies = find(root, ".tallies", HTMLElement);
    this.buttons = find(root, ".moves", HTMLElement);
    this.scores = find(root, ".scores", HTMLElement);
  }

  /**
   * @param {Match} match
   * @param {DescribePositionResponse} position
   * @param {GameView} view
   * @param {GameView | undefined} before the view a move earlier, if there is a review
   */
  show(match, position, view, before) {
    const [focused, { seat }] = [this.#board?.focused, match];
    this.#shown = { match, count: match.shown };
    this.root.dataset.game = match.game;
    this.#board = view.rows.length ? new Board(view, seat ?? 0) : undefined;
    fill(this.place, this.#board?.root ?? (!view.tallies.length && element("pre", { tabindex: 0 }, position.board)));
    if (this.#board) this.#board.focused = focused;
    const nameOf = (/** @type {number} */ side) =>
      `${view.sides[side]}${seat === undefined ? "" : side === seat ? " (you)" : " (engine)"}`;
    fill(this.tallies, showTallies(view, nameOf));
    const { news, state } = narrate(position, view, match);
    this.#say(news, state);
    this.#showHistory(match, Number(match.number) || view.first_move_number);
    fill(this.review, match.review ? showReview(match, view.sides, before) : match.wantsReview && "Reviewing the game…");
  }

  /**
   * Marks the person's move at once, before the service has said what it does.
   * @param {ShownMove} move
   */
  showChosen(move) {
    this.#board?.showChosen(move);
    this.#say(`You played ${move.label}.`, "One moment.");
  }

  /**
   * Says that the game cannot go on for now, and how the board differs from it.
   * @param {Match} match
   */
  showStopped(match) {
    const count = this.#shown?.count ?? 0;
    const unseen = match.isAtEnd && this.#shown ? match.played.slice(count).map(({ label }) => label) : [];
    const behind = count === match.shown ? "" : "The board is not up to date.";
    this.#say(unseen.length ? `The move ${unseen.join(", ")} is kept.` : behind, "The game is paused.");
    if (!match.review) fill(this.review);
  }

  /** On a narrow screen, scrolls so that the board and the moves under it are both in sight. */
  reveal() {
    const area = find(this.root, ".play-area", HTMLElement);
    if (this.review.getBoundingClientRect().left < area.getBoundingClientRect().right) area.scrollIntoView();
  }

  /**
   * @param {string} news
   * @param {string} state
   */
  #say(news, state) {
    fill(this.status, element("span", {}, `${news} `), element("strong", {}, state));
  }

  /**
   * @param {Match} match
   * @param {number} firstNumber
   */
  #showHistory(match, firstNumber) {
    const { history } = this;
    const hadFocus = history.contains(document.activeElement);
    find(this.root, ".so-far", HTMLElement).hidden = !match.moves.length;
    fill(history, showHistory(match, firstNumber, this.look));
    const current = history.querySelector("[aria-current]");
    if (!(current instanceof HTMLElement)) return;
    history.scrollTop = current.offsetTop + (current.offsetHeight - history.clientHeight) / 2;
    if (hadFocus) current.focus({ preventScroll: true });
  }

  /**
   * Accepts no move until `open`. Another match's board is taken away.
   * @param {Match} match
   */
  close(match) {
    if (this.#shown && this.#shown.match !== match) {
      [this.place, this.tallies, this.status, this.history, this.review].forEach((part) => fill(part));
      this.#shown = undefined;
    }
    this.#wantsButtons ||= [this.buttons, this.scores].some((panel) => panel.contains(document.activeElement));
    this.#board?.close();
    fill(this.buttons);
    fill(this.scores);
  }

  /**
   * @param {ShownMove[]} legal those that have no place on the board get a button
   * @param {(move: ShownMove) => void} play
   */
  open(legal, play) {
    this.#board?.open(play);
    const buttons = legal
      .filter(({ cells }) => !cells.length)
      .map((move) => button(move.label, () => play(move)));
    fill(this.buttons, buttons);
    this.#returnKeyboard(this.buttons);
  }

  /** @param {import("../../dom.js").Content} content */
  showScores(content) {
    fill(this.scores, content);
    this.#returnKeyboard(this.scores);
  }

  /** @param {HTMLElement} panel */
  #returnKeyboard(panel) {
    const first = panel.querySelector("button");
    if (!first) return;
    if (this.#wantsButtons && document.activeElement === document.body) first.focus({ preventScroll: true });
    this.#wantsButtons = false;
  }
}
