// The leaderboard's table.

import { byId, el, fill } from "../../site/static/dom.js";
import { outcome } from "./progress.js";

/**
 * @typedef {object} Row
 * @property {string} member
 * @property {string} name
 * @property {number | null} rank
 * @property {number} points
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {import("./progress.js").Progress | null} today
 */

/**
 * @param {{period: string, rule: string, rows: Row[]}} board
 * @param {string} you A member's id.
 */
export function showLeaderboard({ period, rule, rows }, you) {
  const isToday = period === "today";
  const numbers = ["Streak", !isToday && "Won", "Points"].filter(Boolean);
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, el("span", { class: "visually-hidden" }, "Rank")),
    el("th", { scope: "col" }, "Name"),
    ...numbers.map((label) => el("th", { scope: "col", class: "number" }, label)),
  );
  const body = rows.map((row) => line(row, isToday, row.member === you));
  fill(byId("leaderboard"), el("thead", {}, head), el("tbody", {}, ...body));
  byId("rule").textContent = `${rule}${period === "week" ? " Weeks begin on Monday." : ""}`;
}

/**
 * @param {Row} row
 * @param {boolean} isToday
 * @param {boolean} isYou
 */
function line({ name, rank, points, played, won, streak, today }, isToday, isYou) {
  const medal = points > 0 && rank;
  const state = today ? outcome(today) + (today.ranked ? "" : ", not ranked") : "Not started";
  return el(
    "tr",
    { "aria-current": isYou && "true" },
    el("td", {}, el("span", { class: "medal", "data-place": medal }, rank ?? "–")),
    el(
      "th",
      { scope: "row" },
      el("bdi", {}, name),
      isYou && el("span", { class: "visually-hidden" }, " (you)"),
      isToday && el("span", { class: "hint" }, state),
    ),
    el("td", { class: "number muted" }, streak || "–"),
    !isToday && el("td", { class: "number muted" }, played ? `${won}/${played}` : "–"),
    el("td", { class: "number points" }, played ? points : "–"),
  );
}
