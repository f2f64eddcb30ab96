// Words as rows of tiles, wherever they are only shown.

import { el } from "./dom.js";

/**
 * A guess as a screen reader should say it.
 * @param {{word: string, marks: string[]}} guess
 * @param {string} capitals Its word, a letter to a tile.
 */
export function spoken({ word, marks }, capitals) {
  return `${word}. ${[...capitals].map((letter, at) => `${letter} ${marks[at]}`).join(", ")}.`;
}

/**
 * @param {{word: string, marks: string[]}} guess
 * @param {string} capitals
 */
export function guessTiles(guess, capitals) {
  return tileRow(capitals, guess.marks, spoken(guess, capitals));
}

/**
 * The hidden word once it is out, over its meaning.
 * @param {string} capitals
 * @param {string | null | undefined} meaning
 * @param {boolean} isFound
 */
export function answerTiles(capitals, meaning, isFound) {
  const marks = isFound ? [...capitals].map(() => "correct") : [];
  return [
    tileRow(capitals, marks, `The word was ${capitals}.`),
    meaning && el("p", {}, meaning, " ", el("small", { class: "muted" }, "WordNet")),
  ];
}

/**
 * @param {string} capitals
 * @param {string[]} marks
 * @param {string} label
 */
function tileRow(capitals, marks, label) {
  const tiles = [...capitals].map((letter, place) => {
    const tile = el(
      "span",
      { class: "tile", "data-mark": marks[place], "aria-hidden": "true" },
      letter,
    );
    tile.style.setProperty("--place", `${place}`);
    return tile;
  });
  const row = el(
    "div",
    { class: "tiles", role: "img", "aria-label": label, dir: "auto" },
    ...tiles,
  );
  row.style.setProperty("--length", `${tiles.length}`);
  return row;
}
