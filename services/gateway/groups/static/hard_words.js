// The host's chart of which words were hard.

import { get, persist } from "../../site/static/api.js";
import { spellDate } from "../../site/static/dates.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { button } from "../../site/static/forms.js";
import { counted } from "../../site/static/plurals.js";
import { path } from "./current.js";

/**
 * @typedef {object} Difficulty
 * @property {string} date
 * @property {string | null} word
 * @property {number} players
 * @property {number} solved
 * @property {number} solve_rate
 * @property {number | null} mean_guesses
 */

const FIRST_SHOWN = 15;

export async function showHardWords() {
  /** @type {{words: Difficulty[]}} */
  const { words } = await persist(() => get(`${path}/hard-words`));
  const place = byId("hard-words");
  const chart = el("ol", { class: "difficulty" }, ...words.slice(0, FIRST_SHOWN).map(bar));
  const more = button(`Show all ${words.length}`, () => {
    chart.append(...words.slice(FIRST_SHOWN).map(bar));
    more.remove();
  });
  if (words.length) fill(place, chart, words.length > FIRST_SHOWN && more);
  else fill(place, el("p", { class: "muted" }, "Nothing yet. Come back when somebody has played."));
}

/** @param {Difficulty} difficulty */
function bar({ date, word, players, solved, solve_rate, mean_guesses }) {
  const track = el("div", { class: "track" });
  track.style.setProperty("--share", `${solve_rate}`);
  const details = [
    spellDate(date, { day: "numeric", month: "short" }),
    `${solved} of ${counted(players, "player")}`,
    mean_guesses && `${mean_guesses.toFixed(1)} guesses on average`,
  ];
  return el(
    "li",
    {},
    word
      ? el("strong", { class: "word" }, el("bdi", {}, word))
      : el("span", { class: "muted" }, "Hidden until you have played it"),
    el("strong", { class: "number" }, `${Math.round(solve_rate * 100)}%`),
    track,
    el("span", { class: "hint" }, details.filter(Boolean).join(" · ")),
  );
}
