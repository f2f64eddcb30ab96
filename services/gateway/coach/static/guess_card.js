// What the coach made of one guess.

import { el } from "../../site/static/dom.js";
import { counted } from "../../site/static/plurals.js";
import { guessTiles } from "../../site/static/tiles.js";

/** @import { Letters } from "../../wordle/static/letters.js" */
/** @typedef {import("../../wordle/static/game.js").Guess & {after: number}} Row */

/**
 * @typedef {object} Judgement
 * @property {number} before
 * @property {string[]} remaining
 * @property {number} skill
 * @property {number} luck
 * @property {string} choice
 * @property {string} comment
 */
/** @typedef {Row & Judgement} GuessReview */

/**
 * @param {GuessReview} guess
 * @param {number} turn From 0.
 * @param {Letters} letters
 */
export function guessCard(guess, turn, letters) {
  const { before, after, remaining, choice, word, marks } = guess;
  const won = marks.every((mark) => mark === "correct");
  // With one word left there is no luck, and the comment names the word.
  const open = before > 1;
  const field = open && !won
    ? `${before.toLocaleString("en")} → ${counted(after, "word")}`
    : `${counted(before, "word")} left`;
  const title = el("h3", {}, `Guess ${turn + 1} `, el("span", { class: "hint" }, field));
  const listed = remaining.map((left) => el("li", {}, letters.upper(left)));
  return el(
    "li",
    { class: "card guess" },
    el("div", { class: "guess-head" }, title, guessTiles(guess, letters.upper(word))),
    el("dl", { class: "scores" }, score("Skill", guess.skill), open && score("Luck", guess.luck)),
    el("p", {}, guess.comment),
    open && letters.fold(choice) !== letters.fold(word) &&
      el("p", { class: "hint" }, "The coach’s choice: ", el("strong", {}, letters.upper(choice))),
    open && !won && listed.length > 0 &&
      el("div", { class: "remaining hint" }, "Left:", el("ul", {}, ...listed)),
  );
}

/**
 * @param {string} name
 * @param {number} value From 0 to 99.
 */
function score(name, value) {
  const row = el("div", { class: name.toLowerCase() }, el("dt", {}, name), el("dd", {}, value));
  row.style.setProperty("--share", `${value / 99}`);
  return row;
}
