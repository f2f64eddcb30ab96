// A calendar of past daily words, showing how each one went.

import { get, persist, showProblem } from "../../site/static/api.js";
import { spellDate } from "../../site/static/dates.js";
import { showDialog } from "../../site/static/dialog.js";
import { el, fill, icon } from "../../site/static/dom.js";
import { address, timezone } from "./start.js";

/** @typedef {{date: string, number: number, status: string | null}} Day */

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
/** @type {Record<string, {mark: string, said: string}>} */
const LOOKS = {
  won: { mark: "correct", said: "won" },
  playing: { mark: "present", said: "started" },
  lost: { mark: "absent", said: "lost" },
  resigned: { mark: "absent", said: "given up" },
};

/** @param {import("./game.js").WordList} list */
export function showArchive(list) {
  const heading = el("h3", { "aria-live": "polite" });
  const earlier = turnButton("Earlier month", "left");
  const later = turnButton("Later month", "right");
  const grid = el("div", { class: "calendar" });

  /** @param {string} [wanted] YYYY-MM; this month if none. */
  async function showMonth(wanted) {
    const query = new URLSearchParams({ list: list.name, timezone });
    if (wanted) query.set("month", wanted);
    const { month, first, today, days } = await persist(() => get(`/wordle/archive?${query}`));
    heading.textContent = spellDate(`${month}-01`, { month: "long", year: "numeric" });
    aim(earlier, month > first.slice(0, 7), () => showMonth(shift(month, -1)));
    aim(later, month < today.slice(0, 7), () => showMonth(shift(month, 1)));
    fill(grid, ...cells(month, days, list.name, today));
  }

  const key = ["won", "playing", "lost"].map((status) => {
    const { mark, said } = LOOKS[status];
    return el("span", {}, el("span", { class: "tile", "data-mark": mark }), said);
  });
  showDialog(
    "Past words",
    el("div", { class: "row spread" }, earlier, heading, later),
    grid,
    el("p", { class: "calendar-key hint", "aria-hidden": "true" }, ...key),
    el("p", { class: "hint" }, `${list.title}. Playing a past word leaves your streak as it is.`),
  );
  showMonth().catch(showProblem);
}

/**
 * @param {string} month
 * @param {Day[]} days Those that have a word.
 * @param {string} list
 * @param {string} today
 */
function cells(month, days, list, today) {
  const silent = { "aria-hidden": "true" };
  const start = new Date(`${month}-01`);
  const count = new Date(Date.parse(`${shift(month, 1)}-01`) - 1).getUTCDate();
  const blanks = Array.from({ length: (start.getUTCDay() + 6) % 7 }, () => el("span"));
  const dates = Array.from({ length: count }, (_, index) => {
    const day = days.find(({ date }) => Number(date.slice(8)) === index + 1);
    if (!day) return el("span", silent, index + 1);
    const look = LOOKS[day.status ?? ""];
    const tile = el("span", { class: "tile", "data-mark": look?.mark }, index + 1);
    return el("a", {
      href: address(day.date === today ? { list } : { list, date: day.date }),
      "aria-label": `${spellDate(day.date)}, number ${day.number}, ${look?.said ?? "not played"}`,
      "aria-current": day.date === today && "date",
    }, tile);
  });
  return [...WEEKDAYS.map((name) => el("b", silent, name)), ...blanks, ...dates];
}

/**
 * @param {string} month
 * @param {number} months
 */
function shift(month, months) {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}

/**
 * @param {string} label
 * @param {string} picture
 */
function turnButton(label, picture) {
  return el("button", { class: "icon-button", "aria-label": label }, icon(picture));
}

/**
 * Not `disabled`, which would drop the keyboard's focus at the first month.
 * @param {HTMLElement} button
 * @param {boolean} possible
 * @param {() => Promise<void>} turn
 */
function aim(button, possible, turn) {
  button.setAttribute("aria-disabled", `${!possible}`);
  button.onclick = () => possible && turn().catch(showProblem);
}
