// The grid of pupils by words. It is one stop for the Tab key; the arrow keys move within it.

import { root } from "../../site/static/api.js";
import { showDialog } from "../../site/static/dialog.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { keepInStep } from "../../site/static/live_lists.js";
import { spellNumber, t, tc, tn } from "../../site/static/translation.js";
import { path } from "../../groups/static/current.js";
import { countDone, stateOf } from "./grid_cells.js";

/** @import { Cell, Grid, Row } from "./grid_cells.js" */

const SIGNS = { first: "✓", missed: "✕", playing: "…", waiting: "" };
const KEY_EXAMPLES = /** @type {Cell[]} */ ([
  { result: "won", tried: [""] },
  { result: "won", tried: ["", "", ""] },
  { result: "lost", tried: [] },
  { result: "playing", tried: [] },
  null,
]);
const PAGE = 10;

const table = byId("grid", HTMLTableElement);
const body = table.tBodies[0];
/** @type {Grid} */
let grid;

fill(byId("key"), ...KEY_EXAMPLES.map((cell) => el("li", {}, sign(cell), verdict(cell))));
body.onkeydown = steer;
body.addEventListener("click", ({ target }) => {
  showAttempts(/** @type {Element} */ (target).closest("td"));
});
body.addEventListener("focusin", ({ target }) => {
  body.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  /** @type {HTMLElement} */ (target).tabIndex = 0;
});

/**
 * Changes only what has changed, so that the scrolling and the focus stay where they are.
 * @param {Grid} latest
 */
export function showGrid(latest) {
  grid = latest;
  const head = byId("words");
  const added = grid.words.slice(head.children.length - 1);
  head.append(...added.map((word) => el("th", { scope: "col" }, spelling(word))));
  keepInStep(body, grid.rows.map((row) => ({ id: row.member, ...row })), (row) => row, drawRow);
  if (!body.querySelector("[tabindex='0']")) body.querySelector("a")?.setAttribute("tabindex", "0");
}

/** @param {Row} row */
export function pupilLink({ member, name }) {
  return el("a", { href: `${root}${path}/pupils/${member}`, dir: "auto" }, name);
}

/** @param {string} text A word, or somebody's try at it. */
export function spelling(text) {
  return el("bdi", { class: "spelling", translate: "no" }, text);
}

/**
 * @param {Row} row
 * @param {HTMLElement} [before]
 */
function drawRow(row, before) {
  const line = /** @type {HTMLTableRowElement} */ (before ?? emptyRow(row));
  const [link, progress] = line.cells[0].children;
  link.textContent = row.name;
  // Translators: How many of a set’s words somebody has played.
  progress.textContent = t("{done} of {count}", { done: countDone(row), count: row.cells.length });
  row.cells.forEach((cell, place) => {
    const box = line.cells[place + 1] ?? line.appendChild(el("td", { tabindex: -1 }));
    const label = verdict(cell);
    if (box.title === label) return;
    box.title = label;
    box.setAttribute("aria-label", label);
    fill(box, sign(cell));
  });
  return line;
}

/** @param {Row} row */
function emptyRow(row) {
  const link = pupilLink(row);
  link.tabIndex = -1;
  return el("tr", {}, el("th", { scope: "row" }, link, el("span", { class: "hint" })));
}

/** @param {Cell} cell */
function sign(cell) {
  const state = stateOf(cell);
  const text = state === "later" ? spellNumber(cell?.tried.length ?? 0) : SIGNS[state];
  return el("span", { class: "sign", "data-state": state, "aria-hidden": "true" }, text);
}

/** @param {Cell} cell */
function verdict(cell) {
  if (!cell) return tc("a day’s word", "Not started");
  if (cell.result === "playing") return t("Playing");
  if (cell.result !== "won") return t("Not found");
  if (cell.tried.length === 1) return t("Right first time");
  return tn("Right after {count} try", "Right after {count} tries", cell.tried.length);
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const box = /** @type {Element} */ (event.target).closest("td,th");
  if (!(box instanceof HTMLTableCellElement) || event.altKey || event.metaKey) return;
  if (box.cellIndex && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    return showAttempts(box);
  }
  const forward = document.dir === "rtl" ? -1 : 1;
  const step = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -forward],
    ArrowRight: [0, forward],
    PageUp: [-PAGE, 0],
    PageDown: [PAGE, 0],
    Home: [event.ctrlKey ? -Infinity : 0, -Infinity],
    End: [event.ctrlKey ? Infinity : 0, Infinity],
  }[event.key];
  if (!step) return;
  event.preventDefault();
  const line = nearest(body.rows, rowIndex(box) + step[0]);
  const next = nearest(line.cells, box.cellIndex + step[1]);
  (next.querySelector("a") ?? next).focus({ preventScroll: true });
  // Focusing alone would leave it under the names or the words, which stay put.
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @template {Element} Item
 * @param {HTMLCollectionOf<Item>} items
 * @param {number} index
 */
function nearest(items, index) {
  return items[Math.max(0, Math.min(index, items.length - 1))];
}

/** @param {HTMLTableCellElement} box */
function rowIndex(box) {
  return /** @type {HTMLTableRowElement} */ (box.parentElement).sectionRowIndex;
}

/** @param {HTMLTableCellElement | null} box */
function showAttempts(box) {
  if (!box) return;
  const [row, place] = [grid.rows[rowIndex(box)], box.cellIndex - 1];
  const cell = row.cells[place];
  const tries = (cell?.tried ?? []).map((tried) => el("li", {}, spelling(tried)));
  showDialog(
    row.name,
    el("h3", {}, spelling(grid.words[place])),
    el(
      "p",
      { class: "row" },
      sign(cell),
      cell?.result === "resigned" ? t("Gave up") : verdict(cell),
    ),
    tries.length > 0 && el("ol", { class: "attempts" }, ...tries),
    el("a", { class: "button", href: pupilLink(row).href }, t("See this pupil over time")),
  );
}
