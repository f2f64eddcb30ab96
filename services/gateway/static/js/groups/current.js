// The group that this page is about.

import { get, persist, Problem, root } from "../api.js";
import { byId, el, fill } from "../dom.js";

/**
 * @typedef {object} Progress
 * @property {"playing" | "won" | "lost" | "resigned"} status
 * @property {number | null} guesses
 * @property {boolean} ranked
 *
 * @typedef {object} Group
 * @property {string} id
 * @property {string} name
 * @property {string} timezone
 * @property {string} today
 * @property {string} next_word_at
 * @property {string} made
 * @property {number} members
 * @property {boolean} host
 * @property {string | null} host_name
 * @property {{id: string, name: string}} you
 * @property {Progress | null} your_game
 * @property {boolean} open
 * @property {string | null} code
 * @property {number[]} weekdays_off
 * @property {string[]} dates_off
 */

/** Its address in the API, which is also that of its page. */
export const path = `/groups/${encodeURIComponent(byId("content").dataset.group ?? "")}`;

/** @returns {Promise<Group>} */
export function loadGroup() {
  return persist(() => get(path));
}

/**
 * Puts the reason in place of the page, which is not this person's to see.
 * @param {unknown} error
 */
export function shutOut(error) {
  if (!(error instanceof Problem)) throw error;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  fill(
    byId("main"),
    el(
      "div",
      { class: "page narrow empty", role: "alert" },
      el("h1", {}, "This page is not open to you"),
      el("p", {}, error.message),
      el("a", { class: "button primary", href: `${root}/groups` }, "Go to your groups"),
      el("a", { href: `${root}/you` }, "On a new device? Use your recovery key"),
    ),
  );
}
