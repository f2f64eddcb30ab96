// In place of the word page, when a set has no word to deal: how it went, or why not.

import { get, persist, Problem, root } from "../../site/static/api.js";
import { showDeadEnd } from "../../site/static/dead_end.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { spellList, t } from "../../site/static/translation.js";
import { practiseLink, score } from "./homework.js";

/**
 * @param {string} id The set's.
 * @param {unknown} error Why no word was dealt.
 */
export async function showInstead(id, error) {
  const isFinished = error instanceof Problem && error.code === "set_finished";
  const found = isFinished && await find(id).catch(() => null);
  document.body.classList.remove("one-screen");
  byId("show-statistics").hidden = true;
  if (found) return showSummary(found.set, found.path);
  showDeadEnd(
    t("This game cannot be opened"),
    error,
    [t("Go to your groups"), "/groups"],
    [t("I have a card"), "/sign-in"],
  );
}

/** @param {string} id The address names the set, but not its group. */
async function find(id) {
  /** @type {{groups: import("../../groups/static/current.js").Group[]}} */
  const { groups } = await persist(() => get("/groups"));
  const paths = groups.filter((group) => group.classroom).map((group) => `/groups/${group.id}`);
  return Promise.any(
    paths.map(async (path) => ({ path, set: await persist(() => get(`${path}/sets/${id}`)) })),
  );
}

/**
 * @param {import("./homework.js").Homework} set
 * @param {string} path Of its class's page.
 */
function showSummary(set, path) {
  const practise = practiseLink(set, "button primary");
  const link = { class: practise ? "button" : "button primary", href: root + path };
  const back = el("a", link, t("Back to your class"));
  const words = spellList(set.missed.map(([, word]) => word));
  const praise = practise ? t("You finished. Well done!") : t("Every word right. Brilliant!");
  const star = el("span", { class: "tile", "data-mark": "correct", "aria-hidden": "true" }, "★");
  star.style.setProperty("--tile", "4.5rem");
  const content = [
    star,
    el("h1", {}, praise),
    el("h2", { dir: "auto" }, set.title),
    el("p", {}, score(set)),
    practise && el("p", { class: "muted" }, t("Words to practise: {words}", { words })),
    el("p", { class: "row" }, practise, back),
  ];
  fill(byId("main"), el("div", { class: "page narrow empty", role: "alert" }, ...content));
}
