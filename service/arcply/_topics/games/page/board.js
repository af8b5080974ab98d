// A board to click on. It is one stop for the Tab key, and the arrow keys move within it.

/** @import { Cell, GameView, ShownMove } from "arcply" */

import { addShape, button, element, fill, row } from "../../dom.js";
import { offerDragging } from "./dragging.js";
import { describeCell, drawPiece } from "./pieces.js";

/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {Cell[][]} rows */
const hasCoordinates = (rows) => rows.flat().every(({ name }) => /^[a-z]\d+$/.test(name));

/**
 * @param {string} edge
 * @param {string[]} labels
 */
function ruler(edge, labels) {
  const marks = labels.map((label) => element("span", {}, label));
  return element("div", { class: edge, "aria-hidden": "true" }, marks);
}

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {string[]} the cells chosen so far for a move */
  #path = [];
  /** @type {ShownMove[]} */
  #moves = [];
  /** @type {(move: ShownMove) => void} */
  #play = () => {};

  /**
   * @param {GameView} view
   * @param {number} nearSide who is to sit at the bottom
   */
  constructor(view, nearSide) {
    const isTurned = view.near_side !== undefined && view.near_side !== nearSide;
    this.view = view;
    this.rows = isTurned
      ? view.rows.map(({ cells }) => [...cells].reverse()).reverse()
      : view.rows.map(({ cells }) => cells);
    this.hasRulers = hasCoordinates(this.rows);
    const squares = this.rows.map((cells, down) => cells.map((cell, across) => this.#square(cell, down, across)));
    this.grid = element("div", { class: "board", role: "group", "aria-label": "Board" }, squares);
    this.routes = addShape(this.grid, "svg", {
      viewBox: `0 0 ${this.rows[0].length} ${this.rows.length}`,
      "aria-hidden": "true",
    });
    this.prompt = element("div", { class: "prompt", role: "status" });
    const [ranks, files] = [this.rows.map(([{ name }]) => name.slice(1)), this.rows[0].map(({ name }) => name[0])];
    const rulers = this.hasRulers && [ruler("ranks", ranks), ruler("files", files)];
    this.root = element("div", { class: "board-frame" }, this.grid, rulers, this.prompt);
    offerDragging(this.grid, (square) => {
      this.#path = [];
      this.#choose(square.dataset.cell ?? "", 0);
    });
    this.root.style.setProperty("--columns", `${this.rows[0].length}`);
    this.root.style.setProperty("--rows", `${this.rows.length}`);
    this.#show();
  }

  /** The name of the cell that has the focus, if one does. */
  get focused() {
    return [...this.#buttons].find(([, square]) => square === document.activeElement)?.[0];
  }

  set focused(name) {
    this.#buttons.get(name ?? "")?.focus({ preventScroll: true });
  }

  /**
   * Lets the player make one move. Until then, and afterwards, a click does nothing.
   * @param {(move: ShownMove) => void} play
   */
  open(play) {
    [this.#moves, this.#play] = [this.view.legal, play];
    this.#show();
  }

  close() {
    [this.#moves, this.#path] = [[], []];
    this.#show();
  }

  /** @param {ShownMove} move whose piece is drawn faintly where it will stand */
  showChosen({ cells, side }) {
    const [from, to] = [cells[0], cells.at(-1)].map((name) => this.#buttons.get(name ?? ""));
    const placed = this.view.sides[side].length > 1 ? "disc" : "mark";
    const piece = from?.querySelector(".piece") ?? drawPiece({ piece: placed, side }, this.view.sides);
    if (piece && from !== to) to?.querySelector(".piece")?.remove();
    if (piece) to?.append(piece);
    [from, to].forEach((square) => square?.classList.add("held", "awaited"));
  }

  /**
   * @param {Cell} cell
   * @param {number} down
   * @param {number} across
   */
  #square(cell, down, across) {
    if (!cell.name) return element("span");
    const { sides, played, winning_cells, checked_cell } = this.view;
    const last = played.at(-1);
    const marks = Object.entries({
      "last move": last?.cells.includes(cell.name),
      captured: last?.captured_cells.includes(cell.name),
      "winning line": winning_cells.includes(cell.name),
      "in check": checked_cell === cell.name,
    }).flatMap(([mark, isSo]) => (isSo ? [mark] : []));
    const caption = this.view.drops ? (down ? "" : `${across + 1}`) : cell.name.split(" ").at(-1);
    const square = button(
      [!this.hasRulers && element("small", { "aria-hidden": "true", "data-text": caption }), drawPiece(cell, sides)],
      () => this.#choose(cell.name, across),
      {
        "data-cell": cell.name,
        tabindex: this.#buttons.size ? -1 : 0,
        class: [cell.shaded && "shaded", ...marks.map((mark) => mark.replace(" ", "-"))].filter(Boolean).join(" "),
        "aria-label": [describeCell(cell, sides), ...marks].join(", "),
        onkeydown: (event) => this.#walk(event, down, across),
        onfocus: () => this.#buttons.forEach((other) => (other.tabIndex = other === square ? 0 : -1)),
      },
    );
    this.#buttons.set(cell.name, square);
    return square;
  }

  /** @param {string[]} path */
  #movesAlong(path) {
    return this.#moves.filter(({ cells }) => path.every((name, index) => cells[index] === name));
  }

  /**
   * @param {string} clicked the cell's name
   * @param {number} across
   */
  #choose(clicked, across) {
    const column = this.rows.map((cells) => cells[across].name);
    const name = this.view.drops ? (column.find((each) => this.#movesAlong([each]).length) ?? "") : clicked;
    const endingHere = this.#path.length
      ? this.#movesAlong(this.#path).filter(({ cells }) => cells.at(-1) === name)
      : [];
    const shortCut = endingHere.length === 1 ? [endingHere[0].cells] : []; // straight to the end of several jumps
    this.#path = [[...this.#path, name], ...shortCut, [name]].find((path) => this.#movesAlong(path).length) ?? [];
    const whole = this.#path.length
      ? this.#movesAlong(this.#path).filter(({ cells }) => cells.length === this.#path.length)
      : [];
    if (whole.length === 1) return this.#finish(whole[0]);
    this.#show(whole);
  }

  /** @param {ShownMove} chosen */
  #finish(chosen) {
    if (this.prompt.contains(document.activeElement)) this.focused = chosen.cells.at(-1);
    this.close();
    this.#play(chosen);
  }

  /** @param {ShownMove[]} rivals moves that the cells chosen cannot tell apart */
  #show(rivals = []) {
    const [path, ahead] = [this.#path, this.#movesAlong(this.#path)];
    const next = new Set(ahead.map(({ cells }) => cells[path.length]));
    const ends = path.length ? ahead.map(({ cells }) => cells.at(-1)) : [];
    const usable = new Set([...next, ...ends, ...this.#moves.map(({ cells }) => cells[0])]);
    const movable = new Set(this.#moves.flatMap(({ cells }) => (cells.length > 1 ? [cells[0]] : [])));
    for (const [name, square] of this.#buttons) {
      square.classList.toggle("open", next.has(name));
      square.classList.toggle("held", path.includes(name) || square.classList.contains("awaited"));
      square.classList.toggle("movable", movable.has(name));
      square.ariaDisabled = `${!(usable.has(name) || (this.view.drops && ahead.length))}`;
    }
    this.grid.classList.toggle("choosing", path.length > 0);
    this.grid.classList.toggle("crowded", !path.length && next.size > 20);
    const jumps = path.length ? ahead.filter(({ cells }) => cells.length > 2) : [];
    fill(this.routes);
    this.#drawRoutes(path.length ? jumps : this.view.played.slice(-1));
    const choices = rivals.map((move) => button(move.choice || move.label, () => this.#finish(move))).reverse();
    const jumping =
      jumps.length > 0 && `This jump goes on: ${jumps.map(({ cells }) => cells.join(" → ")).join(", or ")}.`;
    fill(this.prompt, choices.length ? row(element("span", {}, "Promote to:"), choices) : jumping);
    choices[0]?.focus({ preventScroll: true });
  }

  /** @param {ShownMove[]} moves */
  #drawRoutes(moves) {
    const places = new Map(
      this.rows.flatMap((cells, y) => cells.map(({ name }, x) => [name, `${x + 0.5},${y + 0.5}`])),
    );
    for (const { cells } of moves.filter(({ captured_cells }) => captured_cells.length)) {
      addShape(this.routes, "polyline", { points: cells.map((name) => places.get(name)).join(" ") });
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} y
   * @param {number} x
   */
  #walk(event, y, x) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [down, right] = arrow;
    const ahead = [
      [down, right],
      [down, down ? 1 : 2 * right], // past a cell on which nothing can stand
      [down, down ? -1 : 2 * right],
    ];
    this.focused = ahead.map(([dy, dx]) => this.rows[y + dy]?.[x + dx]?.name).find(Boolean);
  }
}
