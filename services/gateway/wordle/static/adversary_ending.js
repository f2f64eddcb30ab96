// How a game against the adversary ended: the field narrowing, and the player's best.

import { narrowing } from "../../coach/static/narrowing.js";
import { showProblem } from "../../site/static/api.js";
import { el, loadStyles } from "../../site/static/dom.js";
import { spellNumber, t, tc, tn } from "../../site/static/translation.js";
import { bestFor, bestLine } from "./adversary.js";
import { squareRows } from "./squares.js";
import { loadStatistics, seriesOf } from "./start.js";

/** @import { Game } from "./game.js" */

/** A longer game is shared with its middle left out. */
const MOST_SHARED_ROWS = 8;

/**
 * @param {Game} game
 * @param {import("./letters.js").Letters} letters
 * @returns {Promise<Partial<import("./ending.js").Ending>>}
 */
export async function ending(game, letters) {
  await loadStyles("coach/static/word_review.css");
  const left = game.words_left ?? [];
  const [count, word] = [left.at(-1) ?? 1, letters.upper(`${game.answer}`)];
  const undecided = tn(
    "The adversary still had {count} word, such as {word}.",
    "The adversary still had {count} words, such as {word}.",
    count,
    { word },
  );
  return {
    ...game.status === "won" && { verdict: t("Cornered!") },
    ...count > 1 && {
      sentence: [undecided],
      answer: () => [el("p", {}, undecided)],
    },
    record: () => cornering(game, left),
    name: tc("shared result", "adversary"),
    rows: () => sharedRows(game, left),
  };
}

/**
 * @param {Game} game
 * @param {number[]} left
 */
function cornering(game, left) {
  const won = game.status === "won";
  const best = el("p", { class: "best" });
  loadStatistics(seriesOf(game)).then(({ bests }) => {
    const fewest = bestFor(game, bests);
    if (!fewest) return;
    const isThisOne = won && !game.hints && fewest === game.guesses.length;
    best.textContent = isThisOne
      ? tn("Your best yet: {count} guess!", "Your best yet: {count} guesses!", fewest)
      : bestLine(fewest);
  }).catch((error) => showProblem(error, best));
  const chart = left.length > 1 && left[0] > 1
    ? [
      el("h3", { class: "eyebrow" }, t("Words left")),
      el("div", { class: "narrowing" }, ...narrowing({ left, won })),
    ]
    : [];
  return el("div", { class: "cornering" }, ...chart, best);
}

/**
 * Each guess's squares, and how many words it left.
 * @param {Game} game
 * @param {number[]} left
 */
function sharedRows(game, left) {
  const rows = squareRows(game).map((row, turn) =>
    game.status === "won" && turn === game.guesses.length - 1
      ? row
      : `${row} ${spellNumber(left[turn + 1])}`
  );
  return rows.length > MOST_SHARED_ROWS ? [...rows.slice(0, 4), "⋮", ...rows.slice(-3)] : rows;
}
