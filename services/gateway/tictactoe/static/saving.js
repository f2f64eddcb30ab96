// Saving a game as a file, or copying its moves.

import { Problem, root } from "../../site/static/api.js";
import { showDialog } from "../../site/static/dialog.js";
import { el, icon, loadStyles } from "../../site/static/dom.js";
import { button } from "../../site/static/forms.js";
import { shareText } from "../../site/static/share.js";
import { t } from "../../site/static/translation.js";
import { GAMES, shows } from "./game.js";

/** @import { Game } from "./game.js" */

const FORMS = [
  ["sgf", "SGF", t("For most programs. Keeps the names and the result.")],
  ["psq", "PSQ", t("For Piskvork and Gomocup. Keeps the names and the result.")],
  ["moves", t("Moves"), t("A short text, such as h8 i9 j10.")],
];

/** @param {Game} game */
async function showSaving(game) {
  const address = (/** @type {string} */ form) =>
    `${root}/api/v1${GAMES}/${game.id}/file?form=${form}&upward=${shows(game, "upward")}`;
  // Fetched first, since a browser allows copying only at the moment of a press.
  const [moves] = await Promise.all([
    textAt(address("moves")),
    loadStyles("tictactoe/static/files.css"),
  ]);
  const links = FORMS.map(([form, name, purpose]) =>
    el(
      "a",
      { class: "button", href: address(form), download: true },
      el("b", {}, name),
      el("span", { class: "hint" }, purpose),
    )
  );
  const copy = button(t("Copy the moves"), () => shareText(moves));
  copy.prepend(icon("copy"));
  showDialog(t("Save this game"), el("div", { class: "forms" }, ...links), copy);
}

/** @param {string} address */
async function textAt(address) {
  const response = await fetch(address).catch(() => {
    throw new Problem(0, "offline", t("The site cannot be reached. Check your connection."));
  });
  if (!response.ok) throw await Problem.of(response);
  return (await response.text()).trim();
}

/**
 * @param {() => Game} game
 * @param {string} [look] More classes.
 */
export function saveButton(game, look) {
  return button(t("Save"), () => showSaving(game()), look);
}
