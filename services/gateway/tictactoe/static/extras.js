// What other features add to this page. Each module is loaded when its condition first holds, and
// exports `attach(table)`.

/** @typedef {import("./game.js").Game} Game */

/**
 * @typedef {object} Table
 * @property {(listener: (game: Game) => void) => void} onChange Calls the listener now, and
 *   whenever the page shows a new state or another game.
 * @property {HTMLElement} actions A place among the buttons under the board.
 * @property {(cell: number, sentence: string) => void} suggest Rings a cell and says why, until
 *   the game moves on.
 */

/** @type {[(game: Game) => boolean, () => Promise<{attach: (table: Table) => void}>][]} */
export const EXTRAS = [
  [() => true, () => import("../../coach/static/board_page.js")],
];
