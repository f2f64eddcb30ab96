// What both review pages do alike: ask for the review, show its progress, and say what went wrong.

import { persist, post, Problem } from "../../site/static/api.js";
import { showDeadEnd } from "../../site/static/dead_end.js";
import { byId } from "../../site/static/dom.js";
import { t } from "../../site/static/translation.js";
import { describe, settled } from "./waiting.js";

/** @typedef {import("./waiting.js").Progress & {done: number, parts: number}} Review */

/** @param {string} games The API's path for this kind of game. */
export function gamePath(games) {
  const id = new URLSearchParams(location.search).get("game");
  if (!id) throw new Problem(404, "unknown_game", t("Finish a game, then choose Review."));
  return `${games}/${encodeURIComponent(id)}`;
}

/**
 * Resolves with the finished review. `onPart` sees it each time before that.
 * @template {Review} Kind
 * @param {string} game The game's path.
 * @param {(review: Kind) => void} [onPart]
 * @returns {Promise<Kind>}
 */
export async function obtain(game, onPart = () => {}) {
  const path = `${game}/review`;
  for (;;) {
    const review = await settled(path, await persist(() => post(path)), (part) => {
      showProgress(part);
      onPart(part);
    });
    if (review.state === "ready") {
      byId("working").hidden = true;
      return review;
    }
    showProgress({ ...review, state: "stalled" });
    await new Promise((pressed) => byId("retry").onclick = pressed);
  }
}

/**
 * @param {unknown} error
 * @param {string} page Where the game itself is played.
 */
export function showFailure(error, page) {
  if (error instanceof Problem && error.code === "game_not_over") {
    showDeadEnd(t("Not just yet"), error, [t("Back to the game"), page + location.search]);
  } else {
    showDeadEnd(t("This review cannot be opened"), error, [t("Play a game"), page]);
  }
}

/** @param {Review} review */
function showProgress(review) {
  const [text, bar] = [byId("working-text"), byId("working-bar", HTMLProgressElement)];
  if (text.textContent !== describe(review)) text.textContent = describe(review);
  [bar.max, bar.value] = [review.parts, review.done];
  byId("retry").hidden = review.state !== "stalled";
  byId("working").hidden = false;
}
