// What other parts of the site add to the word page. Each is loaded only for games that it suits.

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Table What an extra is given.
 * @property {Game} game Always the latest.
 * @property {import("./letters.js").Letters} letters
 * @property {(listener: (game: Game) => void) => void} onChange Now, and after each change.
 * @property {(game: Game) => void} accept Shows a newer state that the extra was sent.
 * @property {(word: string) => void} type Puts a word in the row being typed.
 * @property {(title: string, subtitle?: string) => void} setTitle
 * @property {(make: (game: Game) => Node | null) => void} atEnd Adds a link to the game's end.
 * @property {(name: string) => void} shareAs Names the game in the text that is shared.
 * @property {HTMLElement} actions The bar over the board, shown while the game is on.
 * @property {HTMLElement} notes Paragraphs over the board.
 * @property {HTMLElement} aside A strip over the board; on a wide screen, a column beside it.
 */

/** @type {[suits: (game: Game) => unknown, load: () => Promise<{attach(table: Table): unknown}>][]} */
export const EXTRAS = [
  [(game) => !game.as_written, () => import("../../coach/static/word_page.js")],
  [(game) => game.mode === "adversary", () => import("./adversary.js")],
  [(game) => game.challenge, () => import("./challenger.js")],
  [(game) => game.set, () => import("../../classroom/static/word_page.js")],
  [(game) => game.group && game.date, () => import("../../groups/static/word_page.js")],
  [(game) => game.race, () => import("../../races/static/word_page.js")],
];
