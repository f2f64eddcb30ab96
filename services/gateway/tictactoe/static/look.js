// How a game is drawn and spoken of. A variant's look says only how it differs from the plain one,
// and is loaded with the first game that needs it. No look judges a move: the server does that.

import { loadStyles } from "../../site/static/dom.js";
import { t } from "../../site/static/translation.js";
import { cellName, isLarge } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @typedef {object} Look
 * @property {(game: Game, cell: number) => string} place A cell's name in a sentence.
 * @property {(game: Game, cell: number) => string} note What else there is to say of a cell.
 * @property {(game: Game, cell: number) => number} target The cell that a press on `cell` means.
 * @property {(game: Game, cell: number) => number} rest Where the keyboard waits when a turn
 *   begins, if it was on `cell`.
 * @property {(game: Game, cellPx: number) => boolean} isCramped Whether a first tap only aims.
 * @property {(game: Game, cells: HTMLElement[], overlay: HTMLElement) => void} draw
 * @property {(game: Game) => string} rule A reminder, for a game's first moves.
 * @property {(game: Game) => string} outcome What the last move did, besides making its mark.
 * @property {(game: Game) => string} guide What matters for the next move.
 * @property {(game: Game) => string} task What the player must do, if not simply move.
 * @property {(game: Game, cell: number) => string} refusal Why a cell is not among the legal ones,
 *   if there is more to say than that it is taken.
 */

const FINGER_PX = 40;

const silence = () => "";

/** @type {Look} */
const PLAIN = {
  place: cellName,
  note: ({ line }, cell) => line?.includes(cell) ? t("in the winning line") : "",
  target: (_, cell) => cell,
  rest: (_, cell) => cell,
  isCramped: (game, cellPx) => isLarge(game) || cellPx < FINGER_PX,
  draw() {},
  rule: silence,
  outcome: silence,
  guide: silence,
  task: silence,
  refusal: silence,
};

/** @type {Record<string, Partial<Look>>} By the name of a variant or an opening. */
const loaded = {};

/** @param {Game} game Call this before it is shown. */
export async function loadLook(game) {
  const { variant, opening } = game;
  const modules = await Promise.all([
    variant !== "free" && import(variant === "ultimate" ? "./ultimate.js" : "./variants.js"),
    opening && import("./swap2.js"),
    variant !== "free" && loadStyles("tictactoe/static/variants.css"),
    isLarge(game) && loadStyles("tictactoe/static/large_board.css"),
  ]);
  Object.assign(loaded, ...modules.map((module) => module?.LOOKS));
}

/**
 * @param {Game} game
 * @returns {Look}
 */
export function lookOf({ variant, opening }) {
  return { ...PLAIN, ...loaded[variant ?? ""], ...loaded[opening ?? ""] };
}
