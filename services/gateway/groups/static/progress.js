// How a member's game of the day stands.

import { t, tn } from "../../site/static/translation.js";

/**
 * @typedef {object} Progress
 * @property {"playing" | "won" | "lost" | "resigned"} status
 * @property {number | null} guesses
 * @property {boolean} ranked
 */

/** @param {Progress} progress */
export function outcome({ status, guesses }) {
  // Translators: how somebody’s game of the day stands.
  const others = { playing: t("Playing"), lost: t("Missed it"), resigned: t("Gave up") };
  // Translators: the word was found in this many guesses.
  return status === "won"
    ? tn("Found in {count}", "Found in {count}", guesses ?? 0)
    : others[status];
}
