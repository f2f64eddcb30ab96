// The looks of the variants that are played on one ordinary grid.

import { t } from "../../site/static/translation.js";
import { cellName, coordinates, isOver, marksOf, sideOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {Partial<import("./look.js").Look>} Look */

/** A column is a tall target, so it can be narrower than a cell may. */
const COLUMN_PX = 26;

/** @type {Look} */
const exact = {
  rule: ({ in_a_row: length }) => t("A line longer than {length} does not win.", { length }),
};

/** @type {Look} */
const misere = {
  rule: () => t("Whoever completes a line loses."),
  note: ({ line }, cell) => line?.includes(cell) ? t("in the losing line") : "",
  outcome: blame,
  guide: blame,
};

/** @type {Look} */
const gravity = {
  rule: () => t("Choose a column. Your mark falls to the bottom."),
  place: (game, cell) => t("column {column}, row {row}", coordinates(game, cell)),
  target: ({ legal, columns }, cell) => legal.find((it) => (it - cell) % columns === 0) ?? cell,
  isCramped: (_, cellPx) => cellPx < COLUMN_PX,
  refusal: () => t("That column is full."),
};

/** @type {Look} */
const vanishing = {
  rule: () => t("Each side keeps only its last three marks."),
  note(game, cell) {
    if (game.line?.includes(cell)) return t("in the winning line");
    return oldest(game).some((index) => game.moves[index] === cell) ? t("vanishes next") : "";
  },
  draw(game, cells) {
    const fading = oldest(game).map((index) => game.moves[index]);
    cells.forEach((button, cell) => button.classList.toggle("fading", fading.includes(cell)));
  },
  outcome(game) {
    const index = game.moves.length - marksOf(game).size - 1;
    return index < 0 ? "" : t("{side} at {cell} vanished.", markAt(game, index));
  },
  guide(game) {
    const [first, second] = oldest(game).map((index) => markAt(game, index));
    if (!first) return "";
    if (!second) return t("{side} at {cell} vanishes next.", first);
    const values = { ...first, other: second.side, later: second.cell };
    return t("{side} at {cell} vanishes next, then {other} at {later}.", values);
  },
};

export const LOOKS = { exact, misere, gravity, vanishing };

/** @param {Game} game */
function blame({ line, moves }) {
  if (!line) return "";
  const side = sideOf(moves.length - 1).toUpperCase();
  return t("{side} has completed a line, and loses.", { side });
}

/** @param {Game} game Gives the indexes of the moves whose marks the next two moves will take. */
function oldest(game) {
  const next = game.moves.length - 2 * (game.marks_kept ?? Infinity);
  return isOver(game) ? [] : [next, next + 1].filter((index) => index >= 0);
}

/**
 * @param {Game} game
 * @param {number} index
 */
function markAt(game, index) {
  return { side: sideOf(index).toUpperCase(), cell: cellName(game, game.moves[index]) };
}
