// What the guesses have shown on each of many boards: as rows, on the keys, and in words.

import { el } from "../../site/static/dom.js";
import { spokenLetter } from "../../site/static/tiles.js";
import { spellList, t, tn } from "../../site/static/translation.js";
import { bestMarks, keyLook } from "./keyboard.js";

/** @import { Game, Guess, Mark } from "./game.js" */
/** @import { Letters } from "./letters.js" */

/**
 * @typedef {object} Marked
 * @property {number} number From 1.
 * @property {string | null} answer
 * @property {Guess[]} guesses
 * @property {number | null} solvedIn
 */

/**
 * @param {Game} game
 * @returns {Marked[]}
 */
export function boardsOf({ boards, guesses }) {
  return (boards ?? []).map(({ answer, marks }, place) => ({
    number: place + 1,
    answer,
    guesses: marks.map((row, turn) => ({ word: guesses[turn].word, marks: row })),
    solvedIn: marks.at(-1)?.every((mark) => mark === "correct") ? marks.length : null,
  }));
}

/**
 * A key has a small mark for each board. A solved board no longer counts.
 * @param {Game} game
 * @param {Letters} letters
 * @returns {import("./keyboard.js").Looks}
 */
export function keyLooks(game, letters) {
  const boards = boardsOf(game).map((board) => ({
    ...board,
    best: bestMarks(board.solvedIn ? [] : board.guesses, letters),
  }));
  return (letter) => {
    const capital = letters.upper(letter);
    const where = (/** @type {Mark} */ mark) =>
      boards.filter(({ best }) => best.get(letter) === mark).map(({ number }) => number);
    const [correct, present, absent] = [where("correct"), where("present"), where("absent")];
    if (!correct.length && !present.length) {
      return keyLook(capital, absent.length ? "absent" : undefined);
    }
    const said = [
      capital,
      correct.length &&
      tn("correct on board {numbers}", "correct on boards {numbers}", ...listed(correct)),
      present.length &&
      tn("present on board {numbers}", "present on boards {numbers}", ...listed(present)),
      absent.length && t("absent on the rest"),
    ];
    const pips = boards.map(({ best, solvedIn }) =>
      el("i", { "data-mark": best.get(letter), class: solvedIn && "solved" })
    );
    return { label: said.filter(Boolean).join(", "), detail: el("b", { class: "pips" }, ...pips) };
  };
}

/**
 * The last guess, for a screen reader: only what it found. The boards' rows have every mark.
 * @param {Game} game
 * @param {Letters} letters
 */
export function summary(game, letters) {
  const turn = game.guesses.length - 1;
  const { word } = game.guesses[turn];
  const played = boardsOf(game).filter(({ guesses }) => guesses[turn]);
  const solved = played.find(({ solvedIn }) => solvedIn);
  const open = played.filter((board) => board !== solved).map(({ number, guesses }) => ({
    number,
    found: finds(guesses[turn], letters),
  }));
  const blank = open.filter(({ found }) => !found).map(({ number }) => number);
  return [
    `${word}.`,
    solved && t("Board {number} is solved.", { number: solved.number }),
    solved && open.length && tn("{count} word left.", "{count} words left.", open.length),
    ...open.map(({ number, found }) => found && t("Board {number}: {found}.", { number, found })),
    blank.length &&
    tn("Nothing on board {numbers}.", "Nothing on boards {numbers}.", ...listed(blank)),
  ].filter(Boolean).join(" ");
}

/**
 * @param {Guess} guess
 * @param {Letters} letters
 */
function finds({ word, marks }, letters) {
  const capitals = [...letters.upper(word)];
  return capitals.flatMap((letter, place) => {
    if (marks[place] === "absent") return [];
    const isRepeated = capitals.indexOf(letter) !== capitals.lastIndexOf(letter);
    // Translators: Read aloud, to tell apart two of a letter: “E in place 3 correct”.
    const placed = t("{letter} in place {number}", { letter, number: place + 1 });
    return spokenLetter(isRepeated ? placed : letter, marks[place]);
  }).join(", ");
}

/**
 * The count and the values for a message about some boards.
 * @param {number[]} numbers
 * @returns {[number, {numbers: string}]}
 */
function listed(numbers) {
  return [numbers.length, { numbers: spellList(numbers.map(String)) }];
}
