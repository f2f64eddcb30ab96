// Everybody's boards on one day. The server sends letters only to those who have finished.

import { get, persist, root, showProblem } from "../../site/static/api.js";
import { dayName, daysAfter } from "../../site/static/dates.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { button } from "../../site/static/forms.js";
import { guessTiles } from "../../site/static/tiles.js";
import { t, tNodes } from "../../site/static/translation.js";
import { path } from "./current.js";
import { outcome } from "./progress.js";

/**
 * @typedef {object} Played
 * @property {string} name
 * @property {import("./progress.js").Progress} progress
 * @property {{word: string, marks: string[]}[] | null} guesses
 */

/** @type {import("./current.js").Group} */
let group;
let daysBack = 0;
let shown = "";
/** A host may have this page on the wall, for its leaderboard. */
let isUncovered = false;

byId("earlier").onclick = () => step(1);
byId("later").onclick = () => step(-1);

/** @param {import("./current.js").Group} latest */
export function showBoards(latest) {
  group = latest;
  byId("everybody").textContent = isAlone() ? t("Your guesses") : t("Everybody’s guesses");
  step(0);
}

function isAlone() {
  return group.rankings_hidden && !group.host;
}

/** @param {number} further */
function step(further) {
  const date = daysAfter(group.today, -daysBack - further);
  if (further && (date > group.today || date < group.made)) return;
  daysBack += further;
  byId("shown-date").textContent = dayName(date, group.today);
  byId("later").ariaDisabled = `${date === group.today}`;
  byId("earlier").ariaDisabled = `${date <= group.made}`;
  load(date).catch(showProblem);
}

/** @param {string} date */
async function load(date) {
  /** @type {{word: string | null, language: string, games: Played[]}} */
  const day = await persist(() => get(`${path}/days/${date}/games`));
  if (date !== daysAfter(group.today, -daysBack) || JSON.stringify(day) === shown) return;
  shown = JSON.stringify(day);
  if (!day.word) return fill(byId("boards"), ...locked(date, day.games.length));
  const boards = day.games.map((game) => board(game, day.language));
  const grid = el("ul", { class: "boards" }, ...boards);
  grid.style.setProperty("--letters", `${[...day.word].length}`);
  const word = el("strong", { dir: "auto" }, capitals(day.word, day.language));
  const sentence = tNodes("The word was {word}.", { word });
  const content = [el("p", {}, ...sentence), grid];
  const uncover = button(t("Show today’s word and guesses"), () => {
    isUncovered = true;
    fill(byId("boards"), ...content);
  });
  const isCovered = group.host && date === group.today && !isUncovered;
  fill(byId("boards"), ...(isCovered ? [uncover] : content));
}

/**
 * @param {string} date
 * @param {number} players
 */
function locked(date, players) {
  if (date === group.today) {
    const text = isAlone()
      ? t("Finish today’s word to see your guesses here.")
      : t("Finish today’s word to see how the others went about it.");
    return [el("p", { class: "muted" }, text)];
  }
  if (!players && !isAlone()) return [el("p", { class: "muted" }, t("Nobody played that day."))];
  const href = `${root}/wordle?group=${group.id}&date=${date}`;
  return [
    el(
      "p",
      { class: "muted" },
      t("Finish that day’s word to see them. A late start earns no points."),
    ),
    el("a", { class: "button", href }, t("Play that day’s word")),
  ];
}

/**
 * @param {Played} played
 * @param {string} language
 */
function board({ name, progress, guesses }, language) {
  const rows = (guesses ?? []).map((guess) => guessTiles(guess, capitals(guess.word, language)));
  const caption = [
    el("strong", { title: name }, el("bdi", {}, name)),
    el("span", { class: "hint" }, outcome(progress)),
  ];
  return el("li", {}, el("p", {}, ...caption), ...rows);
}

/**
 * Letter for letter, so that ß stays one tile.
 * @param {string} word
 * @param {string} language
 */
function capitals(word, language) {
  const capital = (/** @type {string} */ letter) => letter.toLocaleUpperCase(language);
  return [...word].map((letter) => [...capital(letter)].length > 1 ? letter : capital(letter))
    .join("");
}
