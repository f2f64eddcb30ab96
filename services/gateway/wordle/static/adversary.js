// The game against the adversary: a board that grows as it is needed, and the best to beat.

import { byId, el, fill, loadStyles } from "../../site/static/dom.js";
import { t, tn } from "../../site/static/translation.js";
import { Board } from "./board.js";
import { loadStatistics, seriesOf } from "./start.js";

/** @import { Best, Game } from "./game.js" */

const FEWEST_ROWS = 6;

/**
 * @param {Game} game
 * @param {import("./letters.js").Letters} letters
 * @returns {Promise<import("./game.js").Variant>}
 */
export async function setUp(game, letters) {
  await loadStyles("wordle/static/adversary.css");
  const element = byId("board");
  element.classList.add("growing");
  new ResizeObserver(() => element.scrollTop = element.scrollHeight).observe(element);
  return {
    board: new GrowingBoard(element, game, letters),
    aim: t("The adversary keeps changing its word, but never lies. Corner it in few guesses."),
    advice: t("Its word always fits every mark so far. For hard mode, see Settings."),
    givingUp: t("This ends the game, which counts as lost, and shows you a word that was left."),
  };
}

/** @param {import("./extras.js").Table} table */
export async function attach(table) {
  const note = el("p", { class: "tally" });
  /** @type {Best[]} */
  let bests = [];

  function show() {
    const { status, guesses, attempts } = table.game;
    const number = guesses.length + 1;
    const turn = el("span", {}, t("Guess {number} of {attempts}", { number, attempts }));
    const best = bestFor(table.game, bests);
    fill(note, turn, best && el("span", {}, bestLine(best)));
    note.hidden = status !== "playing";
  }

  table.notes.prepend(note);
  table.onChange(show);
  // A game outlives its list.
  bests = (await loadStatistics(seriesOf(table.game)).catch(() => null))?.bests ?? [];
  show();
}

/**
 * The fewest guesses in which a game like this one has been won.
 * @param {Game} game
 * @param {Best[]} [bests]
 */
export function bestFor({ length, difficulty }, bests) {
  return bests?.find((best) => best.length === length && best.difficulty === difficulty)?.guesses;
}

/** @param {number} best */
export function bestLine(best) {
  return tn("Your best: {count} guess", "Your best: {count} guesses", best);
}

class GrowingBoard extends Board {
  /**
   * @override
   * @param {{guesses: import("./game.js").Guess[]}} game
   * @param {string[] | null} draft
   */
  show(game, draft) {
    super.show(game, draft);
    // With a row to spare, the one being typed does not look like the last.
    const wanted = Math.max(FEWEST_ROWS, game.guesses.length + (draft ? 2 : 0));
    this.rows.forEach((row, index) => row.hidden = index >= wanted);
    this.element.style.setProperty("--attempts", `${Math.min(wanted, this.rows.length)}`);
    // What may scroll must be within the keyboard's reach.
    this.element.tabIndex = wanted > FEWEST_ROWS ? 0 : -1;
    this.element.scrollTop = this.element.scrollHeight;
  }
}
