// A set of words as its pupil meets it, at home, on the class's page and on the word page.

import { root } from "../../site/static/api.js";
import { daysAfter, spellDate } from "../../site/static/dates.js";
import { el } from "../../site/static/dom.js";
import { t, tn } from "../../site/static/translation.js";

/**
 * @typedef {object} Homework
 * @property {string} id
 * @property {string} title
 * @property {string | null} due
 * @property {number} count
 * @property {number} done
 * @property {[number: number, word: string][]} missed
 */

/**
 * Where the set's next word is played, or its summary is shown.
 * @param {string} id
 * @param {number} [again] The number of a word to practise instead.
 */
export function setAddress(id, again) {
  return `${root}/wordle?set=${id}${again ? `&again=${again}` : ""}`;
}

/**
 * How far an unfinished set has got, and when it is due.
 * @param {Homework} set
 * @param {string} today The group's.
 */
export function standing({ due, done, count: total }, today) {
  const progress = done
    ? tn("{count} of {total} done", "{count} of {total} done", done, { total })
    : tn("{count} word", "{count} words", total);
  return due ? `${progress} · ${whenDue(due, today)}` : progress;
}

/**
 * @param {string} day
 * @param {string} today
 */
function whenDue(day, today) {
  const date = spellDate(day, { weekday: "long", day: "numeric", month: "long" });
  if (day < today) return t("It was for {date}, and you can still do it", { date });
  if (day === today) return t("Due today");
  return day === daysAfter(today, 1) ? t("Due tomorrow") : t("Due {date}", { date });
}

/** @param {Homework} set */
export function score({ count: total, missed }) {
  return tn(
    "{count} of {total} right first time",
    "{count} of {total} right first time",
    total - missed.length,
    { total },
  );
}

/**
 * @param {Homework} set
 * @param {string} look
 */
export function practiseLink({ id, missed }, look) {
  if (!missed.length) return null;
  const label = tn("Practise the one you missed", "Practise the {count} you missed", missed.length);
  return el("a", { class: look, href: setAddress(id, missed[0][0]) }, label);
}
