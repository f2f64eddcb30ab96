// The shapes that the API gives the word page.

/** @typedef {"correct" | "present" | "absent"} Mark */
/** @typedef {{word: string, marks: Mark[]}} Guess */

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

export {};
