// What the coach made of one guess.

import { el } from "../../site/static/dom.js";
import { guessTiles } from "../../site/static/tiles.js";
import { t, tc, tn, tNodes } from "../../site/static/translation.js";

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
    // Translators: how many words fitted before a guess, and after. Turn the arrow to suit.
    ? tn("{before} → {count} word", "{before} → {count} words", after, { before })
    : tn("{count} word left", "{count} words left", before);
  const name = t("Guess {number}", { number: turn + 1 });
  const title = el("h3", {}, name, " ", el("span", { class: "hint" }, field));
  const coachs = el("strong", { dir: "auto" }, letters.upper(choice));
  const advice = tNodes("The coach’s choice: {word}", { word: coachs });
  const listed = remaining.map((left) => el("li", { dir: "auto" }, letters.upper(left)));
  return el(
    "li",
    { class: "card guess" },
    el("div", { class: "guess-head" }, title, guessTiles(guess, letters.upper(word))),
    el(
      "dl",
      { class: "scores" },
      score("skill", t("Skill"), guess.skill),
      open && score("luck", t("Luck"), guess.luck),
    ),
    el("p", {}, guess.comment),
    open && letters.fold(choice) !== letters.fold(word) &&
      el("p", { class: "hint" }, ...advice),
    open && !won && listed.length > 0 &&
      el(
        "div",
        { class: "remaining hint" },
        tc("words remaining", "Left:"),
        el("ul", {}, ...listed),
      ),
  );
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
