// Opening a game from pasted moves or a file. The player sees how it was read, and can change that.

import { announce } from "../../site/static/announce.js";
import { post, Problem, root, showProblem } from "../../site/static/api.js";
import { openDialog } from "../../site/static/dialog.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { inBase64 } from "../../site/static/files.js";
import { oneAtATime } from "../../site/static/forms.js";
import { t } from "../../site/static/translation.js";
import { Board } from "./board.js";
import { GAMES, pagePath, shows } from "./game.js";
import { loadLook } from "./look.js";
import { company, extent, outcome } from "./outcome.js";

/** @typedef {import("./game.js").Game & {assumed: string[], notes: string[], games: number}} Read */

const RULES = /** @type {const} */ (["variant", "rows", "columns", "in_a_row"]);

const form = byId("opening-form", HTMLFormElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const chooser = byId("file", HTMLInputElement);
const problem = byId("opening-problem");
const board = new Board(byId("board"));

/** @type {Record<string, string | number>} What the player has changed. */
let changes = {};
/** The request whose game is on show. */
let shown = {};
/** Counts readings, so that a slow one cannot replace a later one. */
let readings = 0;

export function showOpening() {
  openDialog(byId("opening", HTMLDialogElement));
}

pasted.addEventListener("input", (event) => {
  chooser.value = "";
  startAfresh();
  if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") check();
});
chooser.onchange = () => {
  if (!chooser.files?.length) return startAfresh();
  pasted.value = "";
  startAfresh();
  check();
};
byId("rules").onchange = ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "number") changes = {};
  if (!value) delete changes[name];
  else changes[name] = name === "variant" ? value : Number(value);
  check();
};
form.addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});
byId("to-replay").onclick = oneAtATime(() => open(pagePath), problem);
byId("to-review").onclick = oneAtATime(
  () => open(({ id }) => `/tictactoe/review?game=${id}`),
  problem,
);

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

function startAfresh() {
  readings++;
  changes = {};
  for (const name of RULES) field(name).value = "";
  field("number").value = "1";
  byId("rules").hidden = byId("which").hidden = true;
  showGame(null);
}

async function check() {
  const number = ++readings;
  try {
    const request = { ...await source(), ...changes, upward: false };
    /** @type {Read} */
    let game = await post(`${GAMES}/open/preview`, request);
    // Only now is it known whether this device counts the board's rows from the bottom.
    request.upward = shows(game, "upward");
    if (request.upward) game = await post(`${GAMES}/open/preview`, request);
    await loadLook(game);
    if (number !== readings) return;
    shown = request;
    showGame(game);
  } catch (error) {
    if (number !== readings) return;
    showGame(null);
    // Other rules, or another of the file's games, may be all that it needs.
    if (error instanceof Problem && error.code === "bad_collection") byId("which").hidden = false;
    if (error instanceof Problem && /^bad_(position|board|collection)$/.test(error.code)) {
      byId("rules").hidden = false;
    }
    showProblem(error, problem);
  }
}

async function source() {
  const file = chooser.files?.[0];
  // One byte over the limit is enough for the site to refuse it, in its own words.
  const enough = Number(form.dataset.largest) + 1;
  return file
    ? { file: await inBase64(file.slice(0, enough)) }
    : { text: pasted.value.slice(0, enough) };
}

/** @param {Read | null} game */
function showGame(game) {
  const hadFocus = document.activeElement === byId("check");
  const isNew = byId("found").hidden;
  problem.textContent = "";
  byId("found").hidden = byId("to-replay").hidden = byId("to-review").hidden = !game;
  byId("check").hidden = Boolean(game);
  if (!game) return;
  board.show(game);
  fill(byId("found-title"), ...company(game), " ", el("span", { class: "badge" }, outcome(game)));
  byId("found-extent").textContent = extent(game);
  const notes = [assumption(game), ...game.notes].filter(Boolean);
  fill(byId("notes"), ...notes.map((note) => el("li", {}, note)));
  for (const name of RULES) field(name).value = `${game[name]}`;
  byId("rules").hidden = false;
  byId("which").hidden = game.games < 2;
  field("number").max = `${game.games}`;
  if (hadFocus) byId("to-replay").focus();
  if (isNew) byId("found").scrollIntoView({ block: "nearest" });
  announce([`${outcome(game)}.`, `${extent(game)}.`, ...notes].join(" "));
}

/** @param {Read} game */
function assumption({ assumed }) {
  if (assumed.includes("rows") || assumed.includes("columns")) {
    return t("The board and the rules are a guess, which you can change.");
  }
  return assumed.length ? t("The rules are a guess, which you can change.") : "";
}

/** @param {(game: Read) => string} destination */
async function open(destination) {
  location.href = root + destination(await post(`${GAMES}/open`, shown));
}
