// The shapes that the API gives the word page.

/** @typedef {"correct" | "present" | "absent"} Mark */
/** @typedef {{word: string, marks: Mark[]}} Guess */

/**
 * @typedef {object} OneOfMany
 * @property {string | null} answer Null until this board is solved, or the game ends.
 * @property {string | null} meaning
 * @property {Mark[][]} marks For each guess, until this board is solved.
 */

/** @typedef {{list: string, mode: string, boards?: number}} Series Games that are counted together. */

/**
 * @typedef {object} Alphabet
 * @property {string} language
 * @property {string[]} keyboard A string of letters for each row.
 * @property {Record<string, string>} folding
 * @property {Record<string, string>} capitals
 * @property {Record<string, string>} finals
 */

/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} title
 * @property {number[]} lengths
 * @property {number | null} daily_length Null where a word may have any of the lengths.
 */

/** @typedef {Alphabet & Offer} WordList */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} mode
 * @property {string} list
 * @property {string} language
 * @property {string | null} date
 * @property {number | null} number
 * @property {boolean} is_today
 * @property {number} length
 * @property {boolean} right_to_left
 * @property {number} attempts
 * @property {string} difficulty
 * @property {"playing" | "won" | "lost" | "resigned"} status
 * @property {Guess[]} guesses
 * @property {string | null} answer
 * @property {OneOfMany[] | null} [boards] If many; they then hold the marks and the answers.
 * @property {number[] | null} [words_left] The adversary's, at the start and after each guess.
 * @property {string | null} [meaning]
 * @property {string | null} [next_word_at]
 * @property {string | null} [clue]
 * @property {boolean} [any_letters]
 * @property {number} hints
 * @property {string | null} [challenge]
 * @property {string | null} [group]
 * @property {string | null} [race]
 * @property {Alphabet | null} [alphabet]
 * @property {{id: string, number: number, total: number, again: boolean} | null} [set]
 * @property {boolean} [as_written]
 * @property {{after: number, sign: string}[]} [fixed]
 * @property {string | null} [spoken]
 */

/**
 * @typedef {object} Variant What sets a game apart from the usual one. Loaded only for such games.
 * @property {import("./play.js").Surface} board
 * @property {string} aim For the help, and for an empty board.
 * @property {string} advice For the help.
 * @property {string} givingUp What comes of it.
 */

/** @typedef {{length: number, difficulty: string, guesses: number}} Best */

/**
 * @typedef {object} Imported Statistics from another game.
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} best_streak
 * @property {number[] | null} wins_by_guesses
 * @property {string} date
 * @property {string} last_played
 */

/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} won
 * @property {number} hinted
 * @property {number} streak
 * @property {number} best_streak
 * @property {number[]} wins_by_guesses Wins in one guess, in two, and so on.
 * @property {Best[]} [bests] Against the adversary.
 * @property {Imported} [imported]
 */

export {};
