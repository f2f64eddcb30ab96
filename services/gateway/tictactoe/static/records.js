// Your results against each opponent, board by board.

import { root } from "../../site/static/api.js";
import { showDialog } from "../../site/static/dialog.js";
import { el, loadStyles } from "../../site/static/dom.js";
import { spellNumber, t, tc } from "../../site/static/translation.js";
import { ruleOf } from "./game.js";
import { loadTallies, opponent, tallies } from "./roster.js";

/** @typedef {import("./game.js").Tally} Tally */

export async function showRecords() {
  await Promise.all([loadTallies(), loadStyles("tictactoe/static/dialogs.css")]);
  const boards = [...new Set(tallies.map(ruleOf))];
  const tables = boards.map((rule) => table(rule, tallies.filter((each) => ruleOf(each) === rule)));
  const note = tables.length
    ? t("Games with a hint or a move taken back, or played on from a position, are not counted.")
    : t("Nothing here yet. Finish a game against one of the regulars, and it will be counted.");
  const games = el("a", { class: "button", href: `${root}/tictactoe/games` }, t("Your games"));
  showDialog(t("Your record"), games, ...tables, el("p", { class: "hint" }, note));
}

/**
 * @param {string} rule
 * @param {Tally[]} rows
 */
function table(rule, rows) {
  const headings = [
    tc("number of games", "Won"),
    tc("number of games", "Drawn"),
    tc("number of games", "Lost"),
  ].map((text) => el("th", { class: "number" }, text));
  return el(
    "table",
    { class: "records" },
    el("thead", {}, el("tr", {}, el("th", {}, rule), ...headings)),
    el("tbody", {}, ...rows.map(row)),
  );
}

/** @param {Tally} tally */
function row({ opponent: id, won, drawn, lost }) {
  const { name = id, portrait = "" } = opponent(id) ?? {};
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, portrait && el("img", { src: portrait, alt: "" }), name),
    ...[won, drawn, lost].map((count) => el("td", { class: "number" }, spellNumber(count))),
  );
}
