// How a member's game of the day stands.

/**
 * @typedef {object} Progress
 * @property {"playing" | "won" | "lost" | "resigned"} status
 * @property {number | null} guesses
 * @property {boolean} ranked
 */

/** @param {Progress} progress */
export function outcome({ status, guesses }) {
  const others = { playing: "Playing", lost: "Missed it", resigned: "Gave up" };
  return status === "won" ? `Found in ${guesses}` : others[status];
}
