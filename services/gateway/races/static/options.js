// The form in which a host sets a race up: templates/races/options.html.

import { get, persist } from "../../site/static/api.js";
import { el, fill } from "../../site/static/dom.js";
import { t, tn } from "../../site/static/translation.js";

/** @import { Options } from "./race.js" */

const ANY_LENGTH = [3, 4, 5, 6, 7, 8, 9, 10, 11];

/**
 * Fills in the form's menus. Gives a function that reads what has been chosen, for the API.
 * @param {HTMLFormElement} form
 * @param {Partial<Options>} first
 */
export async function setUpOptions(form, first) {
  const menu = (
    /** @type {string} */ name,
  ) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
  const [source, letters, rounds, limit] = ["source", "letters", "rounds", "time_limit"].map(menu);
  const sources = await loadSources();

  function offerLengths() {
    const { lengths, usual } = sources[source.selectedIndex];
    const numbers = lengths.map((length) => el("option", { selected: length === usual }, length));
    // Translators: In a menu of word lengths: each word may have any length.
    fill(letters, !usual && el("option", { value: "" }, t("As they come")), ...numbers);
  }

  fill(source, ...sources.map(({ title }) => el("option", {}, title)));
  const isFirst = (/** @type {Source} */ { choice }) =>
    first.group ? choice.group === first.group : choice.list === first.list;
  source.selectedIndex = Math.max(sources.findIndex(isFirst), 0);
  source.onchange = offerLengths;
  offerLengths();
  if (first.length) choose(letters, first.length);
  if (first.rounds) choose(rounds, first.rounds);
  if (first.time_limit === null) limit.value = "";
  if (first.time_limit) {
    choose(limit, first.time_limit, tn("{count} second", "{count} seconds", first.time_limit));
  }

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
 * @property {{list?: string, group?: string}} choice
 * @property {number[]} lengths
 * @property {number | null} usual
 */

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
