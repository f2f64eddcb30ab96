// Choosing among the site's word lists.

import { get, persist } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { usualList } from "../../site/static/preferences.js";

/** @import { Game, WordList } from "./game.js" */

/**
 * A menu of lists, set to the game's own or else to the one that this device last chose.
 * @param {Game} [game]
 */
export async function listMenu(game) {
  /** @type {{lists: WordList[]}} */
  const { lists } = await persist(() => get("/wordle/lists"));
  const named = (/** @type {unknown} */ name) => lists.find((list) => list.name === name);
  const first = named(game?.list) ?? named(usualList()) ?? lists[0];
  const options = lists.map(({ name, title }) =>
    el("option", { value: name, selected: name === first.name }, title)
  );
  const select = el("select", { name: "list" }, ...options);
  return { select, chosen: () => named(select.value) ?? first };
}
