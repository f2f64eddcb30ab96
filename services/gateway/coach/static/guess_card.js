// What the coach made of one guess.

import { el } from "../../site/static/dom.js";
import { guessTiles } from "../../site/static/tiles.js";
import { t, tc, tn, tNodes } from "../../site/static/translation.js";

/** @import { Letters } from "../../wordle/static/letters.js" */
/** @typedef {import("../../wordle/static/game.js").Guess & {after: number}} Row */

/**
 * @typedef {object} OnBoard What a guess did on one of many boards.
 * @property {number} board
 * @property {Row["marks"]} marks
 * @property {number} before
 * @property {number} after
 * @property {string[]} remaining
 */

/**
 * @typedef {object} Judgement
 * @property {number} before
 * @property {string[]} remaining
 * @property {number} skill
 * @property {number} luck
 * @property {string} choice
 * @property {string} comment
 * @property {OnBoard[]} boards
 */
/** @typedef {Row & Judgement} GuessReview */

// Beside one of many boards, a longer list of words would bury the other boards.
const LISTED_ON_A_BOARD = 6;

/**
 * @param {GuessReview} guess
 * @param {number} turn From 0.
 * @param {Letters} letters
 * @param {boolean} hasLuck Whether the game has any.
 */
export function guessCard(guess, turn, letters, hasLuck) {
  const { remaining, choice, word, boards } = guess;
  // With one word left there is no luck, and the comment names the word.
  const open = isOpen(guess);
  const name = t("Guess {number}", { number: turn + 1 });
  const title = el("h3", {}, name, " ", !boards.length && wordsLeft(guess));
  const coachs = el("strong", { dir: "auto" }, letters.upper(choice));
  const advice = tNodes("The coach’s choice: {word}", { word: coachs });
  return el(
    "li",
    { class: "card guess" },
    el("div", { class: "guess-head" }, title, guessTiles(guess, letters.upper(word))),
    el(
      "dl",
      { class: "scores" },
      score("skill", t("Skill"), guess.skill),
      open && hasLuck && score("luck", t("Luck"), guess.luck),
    ),
    el("p", {}, guess.comment),
    open && letters.fold(choice) !== letters.fold(word) &&
      el("p", { class: "hint" }, ...advice),
    open && !solves(guess) && listed(remaining, letters),
    boards.length > 0 &&
      el("ul", { class: "on-boards" }, ...boards.map((row) => onBoard(row, word, letters))),
  );
}

/**
 * Whether some board had more than one word left before this guess.
 * @param {GuessReview} guess
 */
export function isOpen({ before, boards }) {
  return before > Math.max(1, boards.length);
}

/** @param {{marks: string[]}} row */
export function solves({ marks }) {
  return marks.length > 0 && marks.every((mark) => mark === "correct");
}

/** @param {GuessReview | OnBoard} row */
function wordsLeft(row) {
  const { before, after } = row;
  const text = before > 1 && !solves(row)
    // Translators: how many words fitted before a guess, and after. Turn the arrow to suit.
    ? tn("{before} → {count} word", "{before} → {count} words", after, { before })
    : tn("{count} word left", "{count} words left", before);
  return el("span", { class: "hint" }, text);
}

/**
 * @param {OnBoard} row
 * @param {string} word
 * @param {Letters} letters
 */
function onBoard(row, word, letters) {
  const { board, marks, before, after, remaining } = row;
  const name = el("strong", {}, t("Board {number}", { number: board + 1 }));
  const result = solves(row) ? el("span", { class: "hint" }, tc("one board", "Solved")) : null;
  return el(
    "li",
    {},
    el("p", {}, name, " ", result ?? wordsLeft(row)),
    guessTiles({ word, marks }, letters.upper(word)),
    after < before && after <= LISTED_ON_A_BOARD && listed(remaining, letters),
  );
}

/**
 * @param {string[]} words
 * @param {Letters} letters
 */
function listed(words, letters) {
  const items = words.map((word) => el("li", { dir: "auto" }, letters.upper(word)));
  return items.length > 0 &&
    el("div", { class: "remaining hint" }, tc("words remaining", "Left:"), el("ul", {}, ...items));
}

/**
 * @param {"skill" | "luck"} kind
 * @param {string} name
 * @param {number} value From 0 to 99.
 */
function score(kind, name, value) {
  const row = el("div", { class: kind }, el("dt", {}, name), el("dd", {}, value));
  row.style.setProperty("--share", `${value / 99}`);
  return row;
}
