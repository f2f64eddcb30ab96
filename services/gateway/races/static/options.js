// The form in which a host sets a race up: templates/races/options.html.

import { get, persist } from "../../site/static/api.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { SIGN } from "../../site/static/tiles.js";
import { t, tn } from "../../site/static/translation.js";

/** @import { Options } from "./race.js" */

const ANY_LENGTH = [3, 4, 5, 6, 7, 8, 9, 10, 11];

/**
 * Fills in the form's menus. Gives a function that reads what has been chosen, for the API.
 * @param {HTMLFormElement} form
 * @param {Partial<Options>} first
 * @param {string | null} [classId] The group, if it is a class race.
 */
export async function setUpOptions(form, first, classId) {
  const menu = (
    /** @type {string} */ name,
  ) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
  const [source, letters, rounds, limit] = ["source", "letters", "rounds", "time_limit"].map(menu);
  const [kept, offered] = await Promise.all([keptSource(first, classId), loadSources()]);
  const sources = kept ? [kept, ...offered] : offered;

  function offerLengths() {
    const { lengths, usual } = sources[source.selectedIndex];
    const numbers = lengths.map((length) => el("option", { selected: length === usual }, length));
    // Translators: In a menu of word lengths: each word may have any length.
    fill(letters, !usual && el("option", { value: "" }, t("As they come")), ...numbers);
  }

  async function warnOfRepeats() {
    const chosen = sources[source.selectedIndex];
    const { group } = chosen.choice;
    if (group) chosen.words ??= (await get(`/groups/${group}/words`).catch(() => null))?.own;
    if (chosen !== sources[source.selectedIndex]) return;
    const length = Number(letters.value);
    const fits = (/** @type {{word: string}} */ { word }) =>
      !length || [...word].filter((letter) => !SIGN.test(letter)).length === length;
    const count = chosen.words?.filter(fits).length ?? 0;
    byId("repeats").hidden = !count || count >= Number(rounds.value);
    byId("repeats").textContent = tn(
      "There is only {count} word to race on, so it will come up again.",
      "There are only {count} words to race on, so some will come up again.",
      count,
    );
  }

  fill(source, ...sources.map(({ title }) => el("option", {}, title)));
  const isFirst = (/** @type {Source} */ { choice }) =>
    first.group ? choice.group === first.group : choice.list === first.list;
  source.selectedIndex = kept ? 0 : Math.max(sources.findIndex(isFirst), 0);
  source.onchange = offerLengths;
  offerLengths();
  if (first.length) choose(letters, first.length);
  if (first.rounds) choose(rounds, first.rounds);
  if (first.time_limit === null) limit.value = "";
  if (first.time_limit) {
    choose(limit, first.time_limit, tn("{count} second", "{count} seconds", first.time_limit));
  }
  form.onchange = warnOfRepeats;
  warnOfRepeats();

  return () => ({
    ...sources[source.selectedIndex].choice,
    length: Number(letters.value) || null,
    rounds: Number(rounds.value),
    time_limit: Number(limit.value) || null,
  });
}

/**
 * @typedef {object} Source
 * @property {string} title
 * @property {{list?: string, group?: string, set?: string, library?: string}} choice
 * @property {number[]} lengths
 * @property {number | null} usual
 * @property {{word: string}[]} [words] Those of a host's own list, once they are known.
 */

/**
 * The set, or the list in the host's library, that the race is on.
 * @param {Partial<Options>} options
 * @param {string | null} [classId]
 * @returns {Promise<Source | undefined>}
 */
async function keptSource({ set, library }, classId) {
  const choice = set ? { set } : library ? { library } : null;
  if (!choice) return;
  const path = set ? `/groups/${classId}/sets/${set}` : `/library/${library}`;
  const { title, words } = await get(path).catch(() => ({ title: t("The same words") }));
  return { title, choice, lengths: ANY_LENGTH, usual: null, words };
}

/** @returns {Promise<Source[]>} The site's lists, then those of the groups that you host. */
async function loadSources() {
  /**
   * @type {[
   *   {lists: import("../../wordle/static/game.js").Offer[]},
   *   {groups: {id: string, name: string, host: boolean}[]},
   * ]}
   */
  const [{ lists }, { groups }] = await Promise.all([
    persist(() => get("/wordle/lists")),
    persist(() => get("/groups")).catch(() => ({ groups: [] })),
  ]);
  return [
    ...lists.map(({ name, title, lengths, daily_length }) => (
      { title, choice: { list: name }, lengths, usual: daily_length }
    )),
    ...groups.filter(({ host }) => host).map(({ id, name }) => (
      {
        title: t("Group: {name}", { name }),
        choice: { group: id },
        lengths: ANY_LENGTH,
        usual: null,
      }
    )),
  ];
}

/**
 * Picks a value, adding it to the menu if a program set one that the menu lacks.
 * @param {HTMLSelectElement} menu
 * @param {number} value
 */
function choose(menu, value, label = `${value}`) {
  const isOffered = [...menu.options].some((option) => option.value === `${value}`);
  if (!isOffered) menu.append(el("option", { value }, label));
  menu.value = `${value}`;
}
