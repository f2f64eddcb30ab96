// The three hints of a turn: offered in a dialog, and remembered in a line over the board.

import { announce } from "../../site/static/announce.js";
import { get, persist, post, showProblem } from "../../site/static/api.js";
import { showDialog } from "../../site/static/dialog.js";
import { el, fill, loadStyles } from "../../site/static/dom.js";
import { t, tn } from "../../site/static/translation.js";
import { describe, settled } from "./waiting.js";

/** @import { Table } from "../../wordle/static/extras.js" */
/** @typedef {"count" | "letter" | "guess"} Kind */

/**
 * @typedef {object} Given
 * @property {Kind[]} given
 * @property {number} words_left
 * @property {number[] | null} words_on_boards
 * @property {string} letter
 * @property {number | null} letter_place
 * @property {number | null} letter_board
 * @property {number | null} letter_words
 * @property {string} guess
 */
/** @typedef {import("./waiting.js").Progress & Given} Hint */

/** @type {[kind: Kind, name: string, offer: string, buttonLabel: string][]} */
const OFFERS = [
  ["count", t("A nudge"), t("How many words are left"), t("Show a nudge")],
  ["letter", t("A letter"), t("One that you have not found"), t("Show a letter")],
  ["guess", t("A good guess"), t("What the coach would play"), t("Show a good guess")],
];

/** @param {Table} table */
export async function begin(table) {
  const hints = new WordHints(table);
  await Promise.all([loadStyles("coach/static/hints.css"), hints.recall().catch(showProblem)]);
  return hints;
}

export class WordHints {
  /** @type {Hint | null} */
  #hint = null;
  #busy = false;
  #list = el("ul", { class: "hint-offers" });
  #status = el("p", { class: "hint", role: "status" });
  #note = el("p", { hidden: true });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.path = `/wordle/games/${table.game.id}/hint`;
    table.notes.append(this.#note);
    let turn = this.#turn;
    table.onChange(() => {
      if (turn === this.#turn) return;
      turn = this.#turn;
      this.#dialog?.close();
      this.#show(null);
    });
  }

  /** Hints hold for as long as this stays the same. */
  get #turn() {
    const { guesses, difficulty, status } = this.table.game;
    return [guesses.length, difficulty, status].join();
  }

  /** Brings back the hints that this turn had before a reload. */
  async recall() {
    const turn = this.#turn;
    const hint = await persist(() => get(this.path));
    if (turn === this.#turn) this.#show(hint);
  }

  open() {
    if (this.#dialog?.open) return;
    this.#show(this.#hint);
    this.#status.textContent = "";
    const cost = el("p", { class: "hint" }, t("A game with hints says so when you share it."));
    const foot = el("div", { class: "hint-foot" }, this.#status, cost);
    this.#dialog = showDialog(t("Ask the coach"), this.#list, foot);
  }

  /** @param {Kind} kind */
  async #take(kind) {
    if (this.#busy) return;
    this.#busy = true;
    const turn = this.#turn;
    const report = (/** @type {Hint} */ hint) => this.#status.textContent = describe(hint);
    try {
      let hint = await this.#ask(kind);
      if (!hint.given.includes(kind)) {
        hint = await settled(this.path, hint, report);
        if (hint.state === "stalled") return report(hint);
        // Somebody who has left the dialog no longer wants the hint, and is not marked for it.
        if (turn !== this.#turn || !this.#dialog?.open) return;
        hint = await this.#ask(kind);
      }
      this.#status.textContent = "";
      if (!hint.given.includes(kind)) return;
      this.#show(hint);
      announce(this.#sentence(kind, hint));
      // The button of this hint or of the next, so that one more Enter takes no earlier hint.
      const rest = [...this.#list.children].slice(OFFERS.findIndex(([each]) => each === kind));
      (rest.map((row) => row.querySelector("button")).find(Boolean) ?? this.#dialog)?.focus();
    } catch (error) {
      showProblem(error, this.#status);
    } finally {
      this.#busy = false;
    }
  }

  /**
   * @param {Kind} kind
   * @returns {Promise<Hint>}
   */
  async #ask(kind) {
    const { hint, ...game } = await post(this.path, { kind, version: this.table.game.version });
    this.table.accept(game);
    return hint;
  }

  /** @param {Hint | null} hint */
  #show(hint) {
    this.#hint = hint;
    const rows = OFFERS.map(([kind, name, offer, label]) => {
      if (!hint?.given.includes(kind)) return row(name, offer, this.#taker(kind, label));
      const shown = row(this.#sentence(kind, hint), name, kind === "guess" && this.#typer(hint));
      shown.className = "given";
      return shown;
    });
    fill(this.#list, ...rows);
    const given = OFFERS.filter(([kind]) => hint?.given.includes(kind));
    this.#note.hidden = !given.length;
    fill(this.#note, hint && given.map(([kind]) => this.#sentence(kind, hint)).join(" "));
  }

  /**
   * @param {Kind} kind
   * @param {string} label
   */
  #taker(kind, label) {
    const onclick = () => this.#take(kind);
    return el("button", { class: "button", "aria-label": label, onclick }, t("Show"));
  }

  /** @param {Hint} hint */
  #typer({ guess }) {
    const onclick = () => {
      this.#dialog?.close();
      this.table.type(guess);
    };
    return el("button", { class: "button primary", onclick }, t("Use it"));
  }

  /**
   * @param {Kind} kind
   * @param {Hint} hint
   */
  #sentence(kind, hint) {
    const { letters } = this.table;
    if (kind === "count") return wordsLeft(hint);
    if (kind === "guess") return t("Try {word}.", { word: letters.upper(hint.guess) });
    return aboutLetter(hint, letters.upper(hint.letter));
  }
}

/** @param {Hint} hint */
function wordsLeft({ words_left, words_on_boards }) {
  if (!words_on_boards) return tn("{count} word left.", "{count} words left.", words_left);
  // One board is named: a count for each of eight would not fit over them.
  const fewest = Math.min(...words_on_boards.filter(Boolean));
  return tn(
    "Board {board} is closest: {count} word left.",
    "Board {board} is closest: {count} words left.",
    fewest,
    { board: words_on_boards.indexOf(fewest) + 1 },
  );
}

/**
 * @param {Hint} hint
 * @param {string} letter
 */
function aboutLetter({ letter_place, letter_board, letter_words }, letter) {
  const number = letter_place === null ? 0 : letter_place + 1;
  if (letter_board !== null) {
    const board = letter_board + 1;
    return number
      ? t("On board {board}, letter {number} is {letter}.", { board, number, letter })
      : t("Board {board} has {letter}.", { board, letter });
  }
  if (letter_words !== null) {
    return number
      ? tn(
        "In {count} of the words left, letter {number} is {letter}.",
        "In {count} of the words left, letter {number} is {letter}.",
        letter_words,
        { number, letter },
      )
      : tn(
        "{count} of the words left has {letter}.",
        "{count} of the words left have {letter}.",
        letter_words,
        { letter },
      );
  }
  return number
    ? t("Letter {number} is {letter}.", { number, letter })
    : t("The word has {letter}.", { letter });
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {HTMLElement | false} button
 */
function row(title, detail, button) {
  const text = el("div", {}, el("strong", {}, title), el("span", { class: "hint" }, detail));
  return el("li", {}, text, button);
}
