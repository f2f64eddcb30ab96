// What a round's end shows: the word and its meaning, the standings, and at last the podium.

import { el, fill } from "../../site/static/dom.js";
import { keepInStep } from "../../site/static/live_lists.js";
import { answerTiles } from "../../site/static/tiles.js";
import { spellNumber, tn } from "../../site/static/translation.js";
import { ordinal } from "./race.js";

/** @import { Racer, Round } from "./race.js" */
/** @import { NameTag } from "./boards.js" */

/**
 * @param {HTMLElement} place
 * @param {Round} round
 * @param {boolean} isAsWritten A spelling word keeps its own capitals.
 */
export function showWord(place, { answer, capitals, meaning, clue }, isAsWritten) {
  if (place.dataset.word === (capitals ?? "")) return;
  place.dataset.word = capitals ?? "";
  const word = isAsWritten ? answer : capitals;
  if (!word) return fill(place);
  fill(place, ...answerTiles(word, meaning, true), clue && el("p", { dir: "auto" }, clue));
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
        el("span", {}, tn("{count} word", "{count} words", found)),
        el("span", {}, tn("{count} guess", "{count} guesses", guesses)),
      ),
    ));
}

/** @param {number} seconds */
function time(seconds) {
  const tenths = Math.floor(seconds * 10);
  const style = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };
  return `${Math.floor(tenths / 600)}:${spellNumber(tenths % 600 / 10, style)}`;
}
