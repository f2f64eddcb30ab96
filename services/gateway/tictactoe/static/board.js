// A board that knows no rules: a position goes in, and a chosen cell comes out.

import { el, fill, svg } from "../../site/static/dom.js";
import { t, tc } from "../../site/static/translation.js";
import { cellName, shapeKey, sideOf } from "./game.js";

/** @typedef {import("./game.js").Side} Side */
/** @typedef {import("./game.js").Shape & {moves: number[], line: number[] | null}} Position */

const STROKES = {
  x: ["M27 26Q48 49 74 75", "M74 25Q49 48 26 75"],
  o: ["M53 23C16 22 13 76 49 77S88 29 48 23"],
};
/** With more cells than this, or narrower ones, a finger's first tap only aims. */
const LARGE = 49;
const FINGER_PX = 40;

/** @param {Side} side */
export function mark(side) {
  const strokes = STROKES[side].map((d) => svg("path", { d, pathLength: 1 }));
  return svg(
    "svg",
    { class: `mark ${side}`, viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...strokes,
  );
}

export class Board {
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  #shape = { rows: 0, columns: 0, in_a_row: 0 };
  /** @type {Side | null} */
  #mover = null;
  #finger = false;
  #strike = svg("svg", { class: "strike", "aria-hidden": "true" });
  /** @type {number | null} The cell that a second tap would play. */
  aimed = null;

  /**
   * @param {HTMLElement} element An empty `.board` inside a `.board-space`.
   * @param {(cell: number) => void} [onChoose]
   * @param {() => void} [onAim]
   */
  constructor(element, onChoose = () => {}, onAim = () => {}) {
    this.element = element;
    this.onChoose = onChoose;
    this.onAim = onAim;
    element.dir = "ltr";
    element.addEventListener("pointerdown", (e) => this.#finger = e.pointerType !== "mouse");
    element.addEventListener("keydown", (event) => this.#walk(event));
  }

  /**
   * Changes only what differs, so that only new marks are drawn.
   * @param {Position} position
   * @param {Side | null} [mover] The mark that choosing a cell would make, if one may be chosen.
   */
  show(position, mover = null) {
    const { moves, line } = position;
    if (shapeKey(position) !== shapeKey(this.#shape)) this.#build(position);
    const sides = new Map(moves.map((cell, index) => [cell, sideOf(index)]));
    if (!mover || (this.aimed !== null && sides.has(this.aimed))) this.#aim(null);
    this.#mover = mover;
    this.element.dataset.mover = mover ?? "";
    this.#cells.forEach((button, cell) => {
      const side = sides.get(cell) ?? "";
      if (button.dataset.side !== side) fill(button, side && mark(side));
      const state = [
        side.toUpperCase() || tc("cell", "empty"),
        line?.includes(cell) && t("in the winning line"),
      ];
      button.setAttribute(
        "aria-label",
        [cellName(position, cell), ...state].filter(Boolean).join(", "),
      );
      button.dataset.side = side;
      button.classList.toggle("last", cell === moves.at(-1));
      button.classList.remove("suggested");
    });
    this.#strikeThrough(line);
  }

  /**
   * Rings a cell until the next `show`.
   * @param {number} cell
   */
  suggest(cell) {
    this.#cells[cell].classList.add("suggested");
  }

  focus() {
    this.#cells.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {import("./game.js").Shape} shape */
  #build(shape) {
    const { rows, columns } = this.#shape = shape;
    this.aimed = null;
    this.#cells = Array.from({ length: rows * columns }, (_, cell) =>
      el("button", {
        type: "button",
        tabindex: -1,
        "data-cell": cell,
        onclick: (event) => this.#press(cell, event),
        onfocus: () => this.#rove(cell),
      }));
    this.#rove(Math.floor(rows / 2) * columns + Math.floor(columns / 2));
    const squares = this.#cells.map((button) => el("div", { role: "gridcell" }, button));
    const lines = Array.from(
      { length: rows },
      (_, row) => el("div", { role: "row" }, ...squares.slice(row * columns, (row + 1) * columns)),
    );
    this.#strike.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
    this.element.style.setProperty("--rows", `${rows}`);
    this.element.style.setProperty("--columns", `${columns}`);
    this.element.classList.toggle("large", rows * columns > LARGE);
    fill(
      this.element,
      el("div", { role: "grid", "aria-label": t("Board") }, ...lines),
      this.#strike,
    );
  }

  /**
   * @param {number} cell
   * @param {MouseEvent} event
   */
  #press(cell, event) {
    const button = this.#cells[cell];
    const cramped = this.#cells.length > LARGE || button.offsetWidth < FINGER_PX;
    const tapped = this.#finger && event.detail > 0;
    if (tapped && cramped && this.#mover && !button.dataset.side && this.aimed !== cell) {
      this.#aim(cell);
      this.onAim();
    } else {
      this.onChoose(cell);
    }
  }

  /** @param {number | null} aimed */
  #aim(aimed) {
    if (aimed === this.aimed) return;
    this.aimed = aimed;
    const [column, row] = aimed === null ? [] : this.#place(aimed);
    this.#cells.forEach((button, cell) => {
      const [across, down] = this.#place(cell);
      button.classList.toggle("aimed", cell === aimed);
      button.classList.toggle("sighted", across === column || down === row);
    });
  }

  /**
   * The board is one stop for the Tab key: the cell that was last visited.
   * @param {number} current
   */
  #rove(current) {
    this.#cells.forEach((button, cell) => button.tabIndex = cell === current ? 0 : -1);
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const { rows, columns } = this.#shape;
    const [column, row] = this.#place(this.#cells.findIndex((button) => button === event.target));
    const goal = {
      ArrowLeft: [Math.max(column - 1, 0), row],
      ArrowRight: [Math.min(column + 1, columns - 1), row],
      ArrowUp: [column, Math.max(row - 1, 0)],
      ArrowDown: [column, Math.min(row + 1, rows - 1)],
      Home: [0, row],
      End: [columns - 1, row],
      PageUp: [column, 0],
      PageDown: [column, rows - 1],
    }[event.key];
    if (!goal || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#cells[goal[1] * columns + goal[0]].focus();
  }

  /** @param {number[] | null} line */
  #strikeThrough(line) {
    if (!line) return fill(this.#strike);
    const [[x1, y1], [x2, y2]] = [this.#place(line[0]), this.#place(line[line.length - 1])];
    const [dx, dy] = [0.3 * Math.sign(x2 - x1), 0.3 * Math.sign(y2 - y1)];
    const d = `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
    if (this.#strike.firstElementChild?.getAttribute("d") === d) return;
    fill(this.#strike, svg("path", { d, pathLength: 1 }));
  }

  /** @param {number} cell */
  #place(cell) {
    return [cell % this.#shape.columns, Math.floor(cell / this.#shape.columns)];
  }
}
