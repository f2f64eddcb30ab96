// A set of words as its pupil meets it, on the class's page and on the word page.

import { root } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { tn } from "../../site/static/translation.js";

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
