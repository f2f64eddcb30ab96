// The challenges page: set a word for friends, and see how they did.

import { get, persist, post, showProblem } from "../../site/static/api.js";
import { byId, el, fill, icon } from "../../site/static/dom.js";
import { onSubmit } from "../../site/static/forms.js";
import { shareLink } from "../../site/static/share.js";
import { t, tn } from "../../site/static/translation.js";
import { outcome } from "./history.js";
import { listMenu } from "./lists.js";

/** @typedef {{name: string, status: string, guesses: number, attempts: number, words: string[]}} Attempt */
/** @typedef {{id: string, word: string, clue: string | null, players: number}} Challenge */

const OPEN_AT_FIRST = 3;

const form = onSubmit(byId("new-challenge", HTMLFormElement), create);
const more = byId("more");

listMenu().then(({ select }) => byId("list").replaceWith(select));
showChallenges().catch(showProblem);

/** @param {Record<string, string>} values */
async function create({ word, clue, list }) {
  const { id } = await post("/wordle/challenges", { word, list, clue: clue.trim() || null });
  form.querySelectorAll("input").forEach((input) => input.value = "");
  showLink(id);
  showChallenges().catch(showProblem);
}

/** @param {string} id */
function showLink(id) {
  const text = t("Send this link to anyone. It does not give the word away.");
  shareLink(t("Your challenge"), `/wordle?challenge=${id}`, text);
}

/** @param {number} [before] */
async function showChallenges(before) {
  const query = before === undefined ? "" : `?before=${before}`;
  more.onclick = null;
  const { challenges, earlier } = await persist(() => get(`/wordle/challenges${query}`));
  if (before === undefined) fill(byId("challenges"));
  byId("challenges").append(...challenges.map(card));
  byId("none").hidden = byId("challenges").childElementCount > 0;
  more.hidden = earlier === null;
  more.onclick = () => showChallenges(earlier).catch(showProblem);
}

/**
 * @param {Challenge} challenge
 * @param {number} place
 */
function card({ id, word, clue, players }, place) {
  const link = { class: "button small", onclick: () => showLink(id) };
  const results = el("div", { class: "scrolls" });
  const summary = el("summary", {}, tn("{count} player", "{count} players", players));
  const ontoggle = () => showResults(id, results).catch(showProblem);
  return el(
    "article",
    { class: "card challenge" },
    el(
      "div",
      { class: "row spread" },
      el("h3", { dir: "auto" }, word),
      el(
        "button",
        { ...link, "aria-label": t("Link to {word}", { word }) },
        icon("share"),
        t("Link"),
      ),
    ),
    clue && el("p", { class: "muted", dir: "auto" }, clue),
    players
      ? el("details", { ontoggle, open: place < OPEN_AT_FIRST }, summary, results)
      : el("p", { class: "hint" }, t("Nobody has played it yet. Send them the link.")),
  );
}

/**
 * @param {string} id
 * @param {HTMLElement} place
 */
async function showResults(id, place) {
  /** @type {{results: Attempt[]}} */
  const { results } = await persist(() => get(`/wordle/challenges/${id}/results`));
  const rows = results.map((result) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el("bdi", {}, result.name),
        el("span", { class: "hint" }, el("bdi", {}, result.words.join(", "))),
      ),
      el("td", { class: "number" }, outcome(result)),
    )
  );
  fill(place, el("table", {}, el("tbody", {}, ...rows)));
}
