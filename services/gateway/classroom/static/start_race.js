// The dialog in which a host starts a race for the class.

import { get, persist, post, root } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { ask } from "../../site/static/forms.js";
import { t, tc, tn } from "../../site/static/translation.js";

/**
 * @typedef {object} Source
 * @property {string} title
 * @property {Record<string, string>} choice As the API takes it.
 * @property {number} [count] How many words it has. The site's lists have more than a race can use.
 */

const MOST_ROUNDS = 20;
const ROUNDS_ON_A_SITE_LIST = 5;
const MINUTES = [1, 2, 3, 5, 10];
const USUAL_MINUTES = 2;

/**
 * Resolves once the dialog is open.
 * @param {{id: string, name: string}} group
 * @param {string} [setId] The set to offer first, in place of the latest.
 */
export async function askRace(group, setId) {
  const path = `/groups/${group.id}`;
  const shelves = (await loadSources(group, path, setId)).filter(([, sources]) => sources.length);
  const sources = shelves.flatMap(([, sources]) => sources);
  const words = el(
    "select",
    { onchange: suggestRounds },
    ...shelves.map(([label, sources]) =>
      el("optgroup", { label }, ...sources.map(({ title }) => el("option", { dir: "auto" }, title)))
    ),
  );
  const rounds = el(
    "select",
    { onchange: warnOfRepeats },
    ...Array.from({ length: MOST_ROUNDS }, (_, index) => el("option", {}, index + 1)),
  );
  const limit = timeLimits();
  const warning = el("p", { class: "notice" });

  function suggestRounds() {
    const { count = ROUNDS_ON_A_SITE_LIST } = sources[words.selectedIndex];
    rounds.value = `${Math.min(count, MOST_ROUNDS)}`;
    warnOfRepeats();
  }

  function warnOfRepeats() {
    const { count = Infinity } = sources[words.selectedIndex];
    warning.hidden = Number(rounds.value) <= count;
    warning.textContent = warning.hidden ? "" : tn(
      "There is only {count} word, so it will come up again.",
      "There are only {count} words, so some will come up again.",
      count,
    );
  }

  words.selectedIndex = Math.max(
    0,
    sources.findIndex(({ choice }) => setId && choice.set === setId),
  );
  suggestRounds();
  const content = [
    el("label", { class: "field" }, tc("which list", "Words"), words),
    el(
      "div",
      { class: "row" },
      el("label", { class: "field" }, tc("how many", "Rounds"), rounds),
      el("label", { class: "field" }, t("Time for each"), limit),
    ),
    el("p", { class: "hint" }, t("Pupils join from the group’s page. You say when it begins.")),
    el("div", { role: "status" }, warning),
  ];
  ask(t("Start a class race"), content, t("Open the race"), async () => {
    const { id } = await post(`${path}/race`, {
      ...sources[words.selectedIndex].choice,
      rounds: Number(rounds.value),
      time_limit: Number(limit.value) || null,
    });
    location.assign(`${root}/races/${id}`);
  });
}

function timeLimits() {
  const minutes = MINUTES.map((count) => {
    const label = tn("{count} minute", "{count} minutes", count);
    return el("option", { value: count * 60, selected: count === USUAL_MINUTES }, label);
  });
  return el(
    "select",
    {},
    el("option", { value: 30 }, tn("{count} second", "{count} seconds", 30)),
    ...minutes,
    el("option", { value: "" }, t("No limit")),
  );
}

/**
 * @param {{id: string, name: string}} group
 * @param {string} path
 * @param {string} [setId]
 * @returns {Promise<[heading: string, Source[]][]>}
 */
async function loadSources(group, path, setId) {
  /** @typedef {{id: string, title: string, count: number, kind?: string}} Listed */
  const read = (/** @type {string} */ address) => persist(() => get(address));
  /**
   * @type {[
   *   {sets: Listed[]},
   *   {list: string | null, count: number},
   *   {lists: Listed[]},
   *   {lists: {name: string, title: string}[]},
   * ]}
   */
  const [year, daily, library, site] = await Promise.all([
    read(`${path}/sets`),
    read(`${path}/words`),
    read("/library"),
    read("/wordle/lists"),
  ]);
  // An earlier race bears the title of its source, which is on offer already.
  const sets = year.sets.filter(({ kind }) => kind !== "race");
  if (setId && !sets.some(({ id }) => id === setId)) {
    sets.unshift(await read(`${path}/sets/${setId}`));
  }
  const own = {
    title: t("Group: {name}", { name: group.name }),
    choice: { group: group.id },
    count: daily.list ? undefined : daily.count,
  };
  return [
    [
      t("Sets of words"),
      sets.map(({ id, title, count }) => ({ title, count, choice: { set: id } })),
    ],
    [t("The daily word’s list"), [own]],
    [
      t("Your library"),
      library.lists.map(({ id, title, count }) => ({ title, count, choice: { library: id } })),
    ],
    [t("Our lists"), site.lists.map(({ name, title }) => ({ title, choice: { list: name } }))],
  ];
}
