// What a round's end shows: the word and its meaning, the standings, and at last the podium.

import { el, fill } from "../dom.js";
import { keepInStep } from "./boards.js";
import { count, minutes, ordinal } from "./race.js";

/** @import { Racer, Round } from "./race.js" */
/** @import { NameTag } from "./boards.js" */

/**
 * @param {HTMLElement} place
 * @param {Round} round
 */
export function showWord(place, { capitals, meaning, length }) {
  if (place.dataset.word === (capitals ?? "")) return;
  place.dataset.word = capitals ?? "";
  if (!capitals) return fill(place);
  const tiles = [...capitals].map((letter, at) => {
    const tile = el("span", { class: "tile", "data-mark": "correct" }, letter);
    tile.style.setProperty("--place", `${at}`);
    return tile;
  });
  const label = `The word was ${capitals}.`;
  place.style.setProperty("--length", `${length}`);
  fill(
    place,
    el("div", { class: "tiles", role: "img", "aria-label": label }, ...tiles),
    meaning && el("p", {}, meaning, " ", el("small", { class: "muted" }, "WordNet")),
  );
}

/**
 * @param {HTMLElement} body A table's.
 * @param {Racer[]} racers Best first.
 * @param {string | null} you
 * @param {NameTag} nameTag
 */
export function showStandings(body, racers, you, nameTag) {
  const figure = (/** @type {string | number} */ text) => el("td", { class: "number" }, text);
  const looks = (/** @type {Racer} */ racer) => [racer.name, racer.place, racer.seconds, you];
  keepInStep(body, racers, looks, (racer) =>
    el(
      "tr",
      { "aria-current": racer.id === you && "true" },
      el("td", {}, el("span", { class: "medal", "data-place": racer.place }, racer.place ?? "–")),
      el("th", { scope: "row" }, nameTag(racer)),
      figure(racer.found),
      figure(racer.found ? racer.guesses : "–"),
      figure(racer.found ? time(racer.seconds) : "–"),
    ));
}

/**
 * @param {HTMLElement} list
 * @param {Racer[]} racers Best first.
 */
export function showPodium(list, racers) {
  const best = racers.filter((racer) => racer.place).slice(0, 3);
  const looks = (/** @type {Racer} */ racer) => [racer.name, racer.place, racer.seconds];
  keepInStep(list, best, looks, ({ name, place, found, guesses }) =>
    el(
      "li",
      { "data-place": place },
      el("strong", { dir: "auto" }, name),
      el(
        "div",
        { class: "step" },
        el("b", {}, ordinal(place ?? 0)),
        el("span", {}, count(found, "word")),
        el("span", {}, count(guesses, "guess", "guesses")),
      ),
    ));
}

/** @param {number} seconds */
function time(seconds) {
  return `${minutes(Math.floor(seconds))}.${Math.floor(seconds * 10) % 10}`;
}
