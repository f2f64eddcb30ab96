// The Sets tab: the class's sets and races, latest first, a year at a time.

import { showLinks } from "../../groups/static/choices.js";
import { path } from "../../groups/static/current.js";
import { get, persist, root } from "../../site/static/api.js";
import { SHORT_DATE, spellDate } from "../../site/static/dates.js";
import { byId, el } from "../../site/static/dom.js";
import { oneAtATime } from "../../site/static/forms.js";
import { t, tc, tn } from "../../site/static/translation.js";
import { askForSet } from "./new_set.js";

/**
 * @typedef {object} WordSet
 * @property {string} id
 * @property {"homework" | "race"} kind
 * @property {string} title
 * @property {number} count
 * @property {string} made
 * @property {string | null} due
 * @property {number} finished
 */

let yearsShown = 1;

/** @param {import("../../groups/static/current.js").Group} group */
export function setUpSets(group) {
  byId("new-set").onclick = oneAtATime(() => askForSet(group, showSets));
  byId("start-race").onclick = oneAtATime(async () => {
    const { askRace } = await import("./start_race.js");
    await askRace(group);
  });
  byId("earlier").onclick = oneAtATime(async () => {
    const list = byId("set-list");
    const shown = list.children.length;
    yearsShown++;
    await showSets();
    list.children[shown]?.querySelector("a")?.focus();
  });
}

export async function showSets() {
  let year = await persist(() => get(`${path}/sets`));
  /** @type {WordSet[]} */
  const sets = [...year.sets];
  for (let years = 1; years < yearsShown && year.earlier !== null; years++) {
    year = await persist(() => get(`${path}/sets?until=${year.earlier}`));
    sets.push(...year.sets);
  }
  byId("no-sets").hidden = sets.length > 0;
  byId("earlier").hidden = year.earlier === null;
  const rows = sets.map((set) => ({ ...set, pupils: year.pupils }));
  showLinks(byId("set-list"), rows, describe, ({ id }) => `${root}${path}/sets/${id}`);
}

/** @param {WordSet & {pupils: number}} set */
function describe({ kind, title, count, made, due, finished, pupils }) {
  const date = spellDate(due ?? made, SHORT_DATE);
  const words = tn("{count} word", "{count} words", count);
  const when = due ? t("Due {date}", { date }) : date;
  // Translators: how many pupils have played every word of a set.
  const progress = tn("{count} of {total} finished", "{count} of {total} finished", finished, {
    total: pupils,
  });
  const entry = el(
    "span",
    { class: "entry" },
    el("strong", { dir: "auto" }, title),
    el("span", { class: "hint" }, `${words} · ${when}`),
    el("span", { class: "hint" }, progress),
  );
  return [entry, kind === "race" && el("span", { class: "badge" }, tc("kind of set", "race"))];
}
