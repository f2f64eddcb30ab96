// A board game as the API describes it, and the words for its parts.

import { t } from "../../site/static/translation.js";

/** @typedef {"x" | "o"} Side */
/** @typedef {{rows: number, columns: number, in_a_row: number}} Shape */
/** @typedef {{name: string, bot: string | null}} Seat */
/** @typedef {Shape & {opponent: string, won: number, drawn: number, lost: number}} Tally */

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {number} version
 * @property {"bot" | "friend" | "same_device" | "arena"} kind
 * @property {number[]} moves
 * @property {Side | null} you
 * @property {Side | null} turn
 * @property {Record<Side, Seat | null>} players
 * @property {"waiting" | "playing" | "won" | "drawn" | "resigned"} status
 * @property {Side | null} winner
 * @property {number[] | null} line
 * @property {string | null} celebration
 * @property {boolean} yours Whether you play in it, or set its bots going.
 * @property {boolean} counts
 * @property {boolean} can_take_back
 * @property {string | null} rematch
 */
/** @typedef {Shape & Progress} Game */

export const GAMES = "/tictactoe/games";

/** @type {Side[]} */
export const SIDES = ["x", "o"];

/** @param {number} index Of a move, from 0. */
export function sideOf(index) {
  return SIDES[index % 2];
}

/** @param {Game} game */
export function isOver(game) {
  return game.status !== "waiting" && game.status !== "playing";
}

/** @param {Game} game */
export function isYourTurn(game) {
  return game.status === "playing" && game.turn === game.you;
}

/** @param {Game} game */
export function isBotsTurn(game) {
  return game.status === "playing" && Boolean(game.turn && game.players[game.turn]?.bot);
}

/** @param {Game} game Gives the id of the bot that a person is playing, or "" if none is. */
export function botOf({ kind, players }) {
  return kind === "bot" ? players.x?.bot ?? players.o?.bot ?? "" : "";
}

/** @param {Game} game A replay has a step for each move, and one more for a resignation. */
export function lastStep(game) {
  return game.moves.length + Number(game.status === "resigned");
}

/**
 * The game as it stood after its first `count` moves.
 * @param {Game} game
 * @param {number} count
 * @returns {Game}
 */
export function rewound(game, count) {
  if (count >= game.moves.length) return game;
  const undecided = { winner: null, line: null, celebration: null };
  const moves = game.moves.slice(0, count);
  return { ...game, ...undecided, status: "playing", moves, turn: sideOf(count) };
}

/**
 * Whether a side is called "You", and so needs sentences of its own.
 * @param {Game} game
 * @param {Side} side
 */
export function isYou(game, side) {
  return side === game.you && game.kind !== "same_device";
}

/**
 * @param {Game} game
 * @param {Side} side
 */
export function nameOf(game, side) {
  if (game.kind === "same_device") return side.toUpperCase();
  return side === game.you ? t("You") : game.players[side]?.name ?? t("Empty seat");
}

/**
 * A column's letter and a row's number, from the top left: "b2".
 * @param {Shape} shape
 * @param {number} cell
 */
export function cellName({ columns }, cell) {
  return String.fromCharCode(97 + cell % columns) + (Math.floor(cell / columns) + 1);
}

/** @param {Shape} shape */
export function ruleOf({ rows, columns, in_a_row }) {
  const size = `${rows}×${columns}`;
  return [
    t("{size}, three in a row", { size }),
    t("{size}, four in a row", { size }),
    t("{size}, five in a row", { size }),
    t("{size}, six in a row", { size }),
  ][in_a_row - 3];
}

/** @param {Shape} shape */
export function shapeKey({ rows, columns, in_a_row }) {
  return `${rows}x${columns}x${in_a_row}`;
}

/** @param {{id: string}} game */
export function pagePath({ id }) {
  return `/tictactoe?game=${id}`;
}
