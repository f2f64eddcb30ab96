// The rows of tiles. It knows no rules: it shows the guesses and the letters that it is given.

import { el, pause, prefersStillness } from "../../site/static/dom.js";
import { fixedTile, spoken } from "../../site/static/tiles.js";
import { t, tn } from "../../site/static/translation.js";
import { bestMarks, keyLook } from "./keyboard.js";

/** @import { Game, Guess } from "./game.js" */
/** @import { Letters } from "./letters.js" */

const FLIP_MS = 1300;
const BOUNCE_MS = 800;
const LONG_WORD = 11;

export class Board {
  /**
   * @param {HTMLElement} element
   * @param {Game} game
   * @param {Letters} letters
   */
  constructor(element, { length, attempts, right_to_left, fixed = [] }, letters) {
    this.element = element;
    this.letters = letters;
    this.rows = Array.from({ length: attempts }, () => makeRow(length, fixed));
    element.style.setProperty("--length", `${length}`);
    element.style.setProperty("--attempts", `${attempts}`);
    element.style.setProperty("--signs", `${fixed.length}`);
    element.classList.toggle("long", length > LONG_WORD);
    element.dir = right_to_left ? "rtl" : "ltr";
    element.replaceChildren(...this.rows);
  }

  /**
   * @param {{guesses: Guess[]}} game
   * @param {string[] | null} draft The letters typed so far; null once the game is over.
   */
  show({ guesses }, draft) {
    this.rows.forEach((row, index) => {
      const guess = guesses[index];
      const typed = index === guesses.length ? draft : null;
      const word = [...this.letters.upper(guess?.word ?? typed?.join("") ?? "")];
      const said = guess ? this.#spoken(guess) : word.join(" ");
      const label = said
        ? t("Row {number}: {letters}", { number: index + 1, letters: said })
        : t("Row {number}: empty", { number: index + 1 });
      row.setAttribute("aria-label", label);
      row.classList.toggle("played", Boolean(guess));
      row.classList.toggle("current", typed !== null);
      if (!typed) row.classList.remove("sending");
      row.querySelectorAll("span").forEach((tile, place) => {
        if (tile.textContent !== (word[place] ?? "")) tile.textContent = word[place] ?? "";
        if (!guess) delete tile.dataset.mark;
        else if (tile.dataset.mark !== guess.marks[place]) tile.dataset.mark = guess.marks[place];
      });
    });
  }

  /**
   * What a screen reader is told of the last guess.
   * @param {Game} game
   */
  describe(game) {
    const said = this.#spoken(game.guesses[game.guesses.length - 1]);
    return game.status === "playing" ? [said, triesLeft(game)] : [said];
  }

  /**
   * @param {Game} game
   * @returns {import("./keyboard.js").Looks}
   */
  keyLooks({ guesses }) {
    const best = bestMarks(guesses, this.letters);
    return (letter) => keyLook(this.letters.upper(letter), best.get(letter));
  }

  /** @param {number} row */
  flip(row) {
    return this.#play(row, "flipping", FLIP_MS);
  }

  /** @param {number} row */
  bounce(row) {
    return this.#play(row, "winning", BOUNCE_MS);
  }

  /** @param {number} row */
  shake(row) {
    if (prefersStillness()) return;
    this.rows[row]?.animate({ translate: ["0", "-7px", "7px", "-5px", "5px", "-2px", "0"] }, 400);
  }

  /**
   * @param {number} row
   * @param {boolean} sending
   */
  setSending(row, sending) {
    this.rows[row].classList.toggle("sending", sending);
  }

  /** @param {Guess} guess */
  #spoken(guess) {
    return spoken(guess, this.letters.upper(guess.word));
  }

  /**
   * @param {number} row
   * @param {string} motion A class in board.css.
   * @param {number} milliseconds
   */
  async #play(row, motion, milliseconds) {
    if (prefersStillness()) return;
    this.rows[row].classList.add(motion);
    await pause(milliseconds);
    this.rows[row].classList.remove(motion);
  }
}

/** @param {Game} game */
export function triesLeft({ attempts, guesses }) {
  return tn("{count} try left.", "{count} tries left.", attempts - guesses.length);
}

/**
 * @param {number} length
 * @param {{after: number, sign: string}[]} fixed
 */
function makeRow(length, fixed) {
  const tiles = Array.from({ length }, () => el("span", { class: "tile", "aria-hidden": "true" }));
  tiles.forEach((tile, place) => tile.style.setProperty("--place", `${place}`));
  const row = el("div", { class: "tiles", role: "img" }, ...tiles);
  for (const { after, sign } of fixed) row.insertBefore(fixedTile(sign), tiles[after] ?? null);
  return row;
}
