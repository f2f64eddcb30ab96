// The look of ultimate: nine small boards, of which some are live and some are closed.

import { el, fill } from "../../site/static/dom.js";
import { t } from "../../site/static/translation.js";
import { mark } from "./board.js";
import { cellName, isYou } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const PLACES = [
  // Translators: these nine name a small board within the large one, and a cell within its board.
  t("top left"),
  t("top middle"),
  t("top right"),
  t("middle left"),
  t("centre"),
  t("middle right"),
  t("bottom left"),
  t("bottom middle"),
  t("bottom right"),
];

/** @type {Partial<import("./look.js").Look>} */
const ultimate = {
  rule: () => t("Each move’s cell picks the next board."),
  place(game, cell) {
    const [board, place] = [PLACES[boardOf(cell)], PLACES[placeOf(cell)]];
    return t("{cell} ({board} board, {place})", { cell: cellName(game, cell), board, place });
  },
  note({ small_boards, line, legal }, cell) {
    const side = small_boards?.[boardOf(cell)]?.winner?.toUpperCase();
    if (line?.map(boardOf).includes(boardOf(cell))) return t("in the winning line");
    if (side) return t("board won by {side}", { side });
    return legal.includes(cell) ? t("can be played") : "";
  },
  rest: ({ legal }, cell) => legal.includes(cell) ? cell : legal[Math.floor(legal.length / 2)],
  draw(game, _, overlay) {
    if (!overlay.children.length) fill(overlay, ...PLACES.map(() => el("div")));
    const live = liveBoards(game);
    overlay.querySelectorAll("div").forEach((small, index) => {
      const closed = game.small_boards?.[index];
      const state = closed ? closed.winner ?? "full" : live.includes(index) ? "live" : "";
      if (small.dataset.state !== state) fill(small, closed?.winner && mark(closed.winner));
      small.dataset.state = state;
    });
  },
  outcome({ small_boards, moves }) {
    const index = boardOf(moves[moves.length - 1]);
    const [closed, board] = [small_boards?.[index], PLACES[index]];
    if (!closed) return "";
    if (!closed.winner) return t("The {board} board is full, and counts for nobody.", { board });
    return t("{side} won the {board} board.", { side: closed.winner.toUpperCase(), board });
  },
  guide,
  refusal: (game, cell) => liveBoards(game).includes(boardOf(cell)) ? "" : guide(game),
};

export const LOOKS = { ultimate };

/** @param {Game} game */
function guide(game) {
  const live = liveBoards(game);
  if (!game.turn || !live.length) return "";
  const [yours, board] = [isYou(game, game.turn), PLACES[live[0]]];
  if (live.length > 1) {
    return yours ? t("Play in any open board.") : t("The next move is in any open board.");
  }
  return yours
    ? t("Play in the {board} board.", { board })
    : t("The next move is in the {board} board.", { board });
}

/** @param {Game} game */
function liveBoards({ legal }) {
  return [...new Set(legal.map(boardOf))];
}

/** @param {number} cell */
function boardOf(cell) {
  return 3 * Math.floor(cell / 27) + Math.floor(cell % 9 / 3);
}

/** @param {number} cell */
function placeOf(cell) {
  return 3 * (Math.floor(cell / 9) % 3) + cell % 3;
}
