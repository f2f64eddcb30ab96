// Numbers at a glance.

import { el } from "./dom.js";

/**
 * A row of large figures, each above its label.
 * @param {[label: string, value: string | number][]} pairs
 */
export function figures(pairs) {
  const items = pairs.map(([label, value]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value))
  );
  return el("dl", { class: "figures" }, ...items);
}

/**
 * Horizontal bars of games, to the scale of the longest.
 * @param {number[]} wins In one guess, in two, and so on.
 * @param {number} losses
 * @param {number} marked The place of a bar, from 0; the losses come last.
 * @param {string} markedMeans What a screen reader says of that bar.
 */
export function guessChart(wins, losses, marked, markedMeans) {
  const longest = Math.max(1, losses, ...wins);
  const rows = [...wins, losses].flatMap((games, place) => {
    const isMarked = place === marked;
    const bar = el("dd", { class: isMarked && "marked" }, games);
    bar.append(
      unseen(`${games === 1 ? " game" : " games"}${isMarked ? `, ${markedMeans}` : ""}. `),
    );
    bar.style.setProperty("--share", `${games / longest}`);
    const label = place < wins.length
      ? [place + 1, unseen(place ? " guesses: " : " guess: ")]
      : ["Lost", unseen(": ")];
    return [el("dt", {}, ...label), bar];
  });
  return el("dl", { class: "bars" }, ...rows);
}

/**
 * Without words between them, a screen reader runs two numbers into one.
 * @param {string} text
 */
function unseen(text) {
  return el("span", { class: "visually-hidden" }, text);
}
