// Numbers, dates and results in words.

import { spellDate } from "../words/dates.js";

/** @import { Progress } from "./current.js" */

/**
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one) {
  return `${count.toLocaleString("en")} ${one}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} date
 * @param {number} days
 */
export function daysAfter(date, days) {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @param {string} today The group's.
 */
export function dayName(date, today) {
  const near = { [daysAfter(today, -1)]: "Yesterday", [daysAfter(today, 1)]: "Tomorrow" };
  const isFar = Math.abs(Date.parse(date) - Date.parse(today)) > 300 * 86_400_000;
  const year = isFar ? "numeric" : undefined;
  if (date === today) return "Today";
  return near[date] ?? spellDate(date, { weekday: "short", day: "numeric", month: "short", year });
}

/** @param {Progress} progress */
export function outcome({ status, guesses }) {
  const others = { playing: "Playing", lost: "Missed it", resigned: "Gave up" };
  return status === "won" ? `Found in ${guesses}` : others[status];
}

/**
 * Letter for letter, so that ß stays one tile.
 * @param {string} word
 * @param {string} [language]
 */
export function capitals(word, language = "en") {
  const capital = (/** @type {string} */ letter) => letter.toLocaleUpperCase(language);
  return [...word].map((letter) => [...capital(letter)].length > 1 ? letter : capital(letter))
    .join("");
}
