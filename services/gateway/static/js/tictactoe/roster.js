// The opponents, read from the page's list of them, and your record against each.

import { get } from "../api.js";
import { shapeKey } from "./game.js";

/** @typedef {import("./game.js").Tally} Tally */

export const buttons = [...document.querySelectorAll("button")].filter((b) => b.dataset.opponent);

/** @type {Tally[]} */
export let tallies = [];

/** @param {string} id */
export function opponent(id) {
  const button = buttons.find(({ dataset }) => dataset.opponent === id);
  if (!button) return null;
  const { name = "", title = "", character = "" } = button.dataset;
  return { name, title, character, portrait: button.querySelector("img")?.src };
}

export async function loadTallies() {
  tallies = await get("/tictactoe/records").then(({ records }) => records, () => tallies);
}

/**
 * @param {string} id
 * @param {import("./game.js").Shape} shape
 * @returns {string} Empty if you have not played them on this board.
 */
export function record(id, shape) {
  const tally = tallies.find((t) => t.opponent === id && shapeKey(t) === shapeKey(shape));
  return tally ? `${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost` : "";
}

/** @param {import("./game.js").Game} game */
export function showRoster(game) {
  for (const button of buttons) {
    const id = button.dataset.opponent ?? "";
    const seated = game.kind === "bot" && [game.players.x?.bot, game.players.o?.bot].includes(id);
    button.setAttribute("aria-current", `${seated}`);
    const note = button.querySelector(".record");
    if (note) note.textContent = record(id, game);
  }
}
