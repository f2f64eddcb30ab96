// A finished game as text that gives away no letter.

import { publicUrl } from "../../site/static/share.js";
import { tc, tn } from "../../site/static/translation.js";
import { queryString, seriesOf } from "./start.js";

/** @import { Game } from "./game.js" */

const USUAL = { correct: "🟩", present: "🟨", absent: "⬜" };
const HIGH_CONTRAST = { correct: "🟧", present: "🟦", absent: "⬜" };
/** @type {Record<string, string>} */
const MODES = {
  practice: tc("shared result", "practice"),
  challenge: tc("shared result", "challenge"),
  race: tc("shared result", "race"),
};

/**
 * @param {Game} game
 * @param {string} [name] Of a game that is not the usual one.
 * @param {string[]} [rows]
 */
export function squares(game, name = "", rows = squareRows(game)) {
  const tries = game.status === "won" ? game.guesses.length : "X";
  const { hints } = game;
  const header = [
    "Parlour",
    name && game.number ? `${name} #${game.number}` : name || game.number,
    !game.number && MODES[game.mode],
    `${tries}/${game.attempts}${game.difficulty === "normal" ? "" : "*"}`,
    // Each list, and each group, numbers its own words.
    game.group
      ? !name && tc("shared result", "(group)")
      : (game.number || name) && game.list !== "en" && `(${game.list})`,
    hints && "💡 " + tn("{count} hint", "{count} hints", hints),
  ];
  const parts = [header.filter(Boolean).join(" "), rows.join("\n"), publicUrl(whereToPlay(game))];
  return parts.filter(Boolean).join("\n\n");
}

/** @param {Game} game */
export function squareRows(game) {
  return game.guesses.map(({ marks }) => leftToRight(game, marks.map((mark) => colours()[mark])));
}

export function colours() {
  return document.documentElement.dataset.contrast === "high" ? HIGH_CONTRAST : USUAL;
}

/**
 * A line that is seen in the board's order wherever it is pasted.
 * @param {Game} game
 * @param {string[]} cells
 */
export function leftToRight({ right_to_left }, cells, between = "") {
  const line = (right_to_left ? cells.toReversed() : cells).join(between);
  // Squares take the direction of the text around them, unless marks on both sides fix it.
  return right_to_left || document.dir === "rtl" ? `\u200e${line}\u200e` : line;
}

/**
 * The same word, or else another game like this one.
 * @param {Game} game
 */
function whereToPlay(game) {
  const { race, group, challenge, date, length } = game;
  if (race) return "/races";
  if (challenge) return `/wordle?${queryString({ challenge })}`;
  const { mode, ...words } = seriesOf(game);
  const query = date
    ? { ...group ? { group } : words, date: game.is_today ? null : date }
    : { mode, ...words, length };
  return `/wordle?${queryString(query)}`;
}
