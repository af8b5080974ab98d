// One game and its moves, as the URL stores them.

/** @import { GameView, ReviewGameResponse, ShownMove } from "arcply" */

import { RULES } from "./games.js";

/** @type {Record<string, number | undefined>} */
const SEATS = { first: 0, second: 1 };

export class Match {
  /** @type {ShownMove[]} the moves as a person sees them. Empty until the service has described them */
  played = [];
  isOver = false;
  /** @type {ReviewGameResponse | undefined} */
  review;

  /** @param {URLSearchParams} state */
  constructor(state) {
    this.game = state.get("game") ?? "connect4";
    this.start = state.get("start") ?? "";
    this.moves = state.getAll("m");
    this.seed = state.get("seed") ?? Math.random().toString(36).slice(2, 8);
    /** Whom the person plays in this game. The menu may already say something else, for the next one. */
    this.side = state.get("seat") ?? state.get("side") ?? "first";
    /** As a saved game states it. */
    this.result = state.get("result") ?? "";
    /** Of a saved game's first move. */
    this.number = state.get("number") ?? "";
    this.wantsReview = state.has("review");
    /** How many of the moves the board shows. */
    this.shown = this.moves.length;
    this.look(Number(state.get("at") ?? Infinity));
  }

  get state() {
    const { game, start, seed, side: seat, result, number } = this;
    const [at, review] = [this.isAtEnd ? "" : `${this.shown}`, this.wantsReview ? "on" : ""];
    const given = Object.entries({ game, start, seed, seat, result, number, at, review });
    return [...given.filter(([, value]) => value), ...this.moves.map((move) => ["m", move])];
  }

  /** The side that the person plays, or undefined if they play both. */
  get seat() {
    return SEATS[this.side];
  }

  get isAtEnd() {
    return this.shown === this.moves.length;
  }

  /** The place of the last move that the person chose, or -1. */
  get lastChoice() {
    return this.played
      .map(({ side, by_chance, label }) => (this.seat ?? side) === side && !by_chance && label !== "pass")
      .lastIndexOf(true);
  }

  /**
   * Returns the game as a request to the service.
   * @param {number} count how many moves to include
   */
  request(count = this.shown) {
    return { game: this.game, rules: RULES[this.game], position: this.start, moves: this.moves.slice(0, count) };
  }

  /** @param {GameView} whole the service's view of all the moves, with any pass that they left out */
  learn({ played, legal }) {
    if (this.isAtEnd) this.shown = played.length;
    [this.played, this.moves, this.isOver] = [[...played], played.map(({ move }) => move), !legal.length];
  }

  /** @param {number} count of the moves to show */
  look(count) {
    this.shown = Math.max(0, Math.min(this.moves.length, Math.floor(count) || 0));
  }

  /** @param {number} count of the moves to keep */
  cut(count) {
    this.shown = this.moves.length = this.played.length = count;
    [this.review, this.wantsReview, this.result, this.isOver] = [undefined, false, "", false];
  }

  /** @param {ShownMove} shown */
  play(shown) {
    this.moves.push(shown.move);
    this.played.push(shown);
    this.cut(this.moves.length);
  }
}
