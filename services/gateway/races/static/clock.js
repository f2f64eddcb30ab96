// The time that a round has left. The server keeps it; this only shows it, on any device's clock.

import { get } from "../../site/static/api.js";

/** @import { Race } from "./race.js" */

/** The answer takes a while to arrive, so a smaller difference than this may be no difference. */
const SURELY_WRONG_MS = 1000;

export class Clock {
  /** How far the server's clock is ahead of this device's. */
  #ahead = 0;
  /** @type {Race | null} */
  #race = null;
  /** @type {number | null | undefined} */
  #shown;
  #show;

  /** @param {(seconds: number | null) => void} show Of the countdown, or else of the round. */
  constructor(show) {
    this.#show = show;
    this.#set().catch(() => {}); // This device's own clock is nearly always right.
    setInterval(() => this.#tick(), 100);
  }

  /** @param {Race} race */
  follow(race) {
    if (race.status !== this.#race?.status) this.#shown = undefined;
    this.#race = race;
    this.#tick();
  }

  async #set() {
    const ahead = Date.parse((await get("/races/clock")).now) - Date.now();
    if (Math.abs(ahead) > SURELY_WRONG_MS) this.#ahead = ahead;
  }

  #tick() {
    const seconds = this.#race && this.#left(this.#race);
    if (seconds !== this.#shown) this.#show(this.#shown = seconds);
  }

  /** @param {Race} race */
  #left({ status, round, options }) {
    const until = (/** @type {string} */ moment) =>
      Math.ceil((Date.parse(moment) - Date.now() - this.#ahead) / 1000);
    if (round && status === "countdown") {
      return Math.min(Math.max(until(round.starts_at), 1), options.countdown);
    }
    if (!round?.ends_at || status !== "playing") return null;
    return Math.min(Math.max(until(round.ends_at), 0), options.time_limit ?? Infinity);
  }
}
