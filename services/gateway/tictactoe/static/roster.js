// The opponents, read from the page's list of them, and your record against each.

import { get } from "../../site/static/api.js";
import { byId } from "../../site/static/dom.js";
import { t, tn } from "../../site/static/translation.js";
import { botOf, shapeKey } from "./game.js";

/** @typedef {import("./game.js").Tally} Tally */

export const buttons = [...document.querySelectorAll("button")].filter((b) => b.dataset.opponent);

/** @type {Tally[]} */
export let tallies = [];

const strip = byId("regulars");
let chosen = "";

strip.addEventListener("scroll", showOverflow);
new ResizeObserver(scrollToChosen).observe(strip);

/** @param {string} id */
export function opponent(id) {
  const button = buttons.find(({ dataset }) => dataset.opponent === id);
  if (!button) return null;
  const { name = "", title = "", character = "" } = button.dataset;
  return { name, title, character, portrait: button.querySelector("img")?.src };
}

export async function loadTallies() {
  tallies = await get("/tictactoe/records?variant=all").then(
    ({ records }) => records,
    () => tallies,
  );
}

/**
 * @param {string} id
 * @param {import("./game.js").Shape} shape
 */
export function tallyAgainst(id, shape) {
  return tallies.find((tally) => tally.opponent === id && shapeKey(tally) === shapeKey(shape));
}

/**
 * @param {string} id
 * @param {import("./game.js").Shape} shape
 * @returns {string} Empty if you have not played them on this board.
 */
export function record(id, shape) {
  const tally = tallyAgainst(id, shape);
  if (!tally) return "";
  // Translators: these three count games, and fill "{won}, {drawn}, {lost}".
  const won = tn("{count} won", "{count} won", tally.won);
  const drawn = tn("{count} drawn", "{count} drawn", tally.drawn);
  const lost = tn("{count} lost", "{count} lost", tally.lost);
  return t("{won}, {drawn}, {lost}", { won, drawn, lost });
}

/** @param {import("./game.js").Game} game */
export function showRoster(game) {
  for (const button of buttons) {
    const id = button.dataset.opponent ?? "";
    button.setAttribute("aria-current", `${id === botOf(game)}`);
    const note = button.querySelector(".record");
    if (note) note.textContent = record(id, game);
  }
  if (chosen !== botOf(game)) scrollToChosen();
  chosen = botOf(game);
}

function scrollToChosen() {
  const current = strip.querySelector("[aria-current=true]");
  current?.scrollIntoView({ block: "nearest", inline: "center" });
  showOverflow();
}

/** An arrow stands at each end of the strip beyond which there are more faces. */
function showOverflow() {
  const before = Math.abs(strip.scrollLeft);
  strip.classList.toggle("more-before", before > 4);
  strip.classList.toggle("more-after", strip.scrollWidth - strip.clientWidth - before > 4);
}
