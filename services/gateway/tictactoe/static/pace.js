// Bots answer at once. This lets their moves out one at a time, so that they seem to think.

import { moverOf, rewound } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const THINKING_MS = 550;

export class Pace {
  #count = 0;
  #lastMoveAt = 0;
  #timer = 0;

  /**
   * @param {Game} game
   * @param {(game: Game) => void} show
   */
  constructor(game, show) {
    this.latest = game;
    this.show = show;
    this.skip();
  }

  /** Whether there are moves that have not been shown yet. */
  get behind() {
    return this.#count < this.latest.moves.length;
  }

  /** @param {Game} game */
  take(game) {
    const shown = this.latest.moves.slice(0, this.#count);
    const follows = shown.every((cell, index) => cell === game.moves[index]);
    this.latest = game;
    if (follows && game.status !== "resigned") this.#advance();
    else this.skip();
  }

  /** Shows the latest state without waiting. */
  skip() {
    this.#count = this.latest.moves.length;
    this.#lastMoveAt = performance.now();
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    this.stop();
    while (this.behind) {
      const wait = this.#lastMoveAt + THINKING_MS - performance.now();
      if (wait > 0 && this.latest.players[moverOf(this.latest, this.#count)]?.bot) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        break;
      }
      this.#count++;
      this.#lastMoveAt = performance.now();
    }
    this.show(rewound(this.latest, this.#count));
  }
}
