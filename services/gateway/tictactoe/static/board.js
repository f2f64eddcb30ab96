// A board that knows no rules: a position goes in, and a chosen cell comes out.

import { el, fill, svg } from "../../site/static/dom.js";
import { t, tc } from "../../site/static/translation.js";
import { coordinates, isLarge, marksOf, shapeKey, shows, sideOf } from "./game.js";
import { lookOf } from "./look.js";

/** @typedef {import("./game.js").Side} Side */
/** @typedef {import("./game.js").Game} Game */

const STROKES = {
  x: ["M27 26Q48 49 74 75", "M74 25Q49 48 26 75"],
  o: ["M53 23C16 22 13 76 49 77S88 29 48 23"],
};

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
  #position = /** @type {Game} */ ({});
  /** @type {Side | null} */
  #mover = null;
  #finger = false;
  /** The cell that the mouse or the keyboard came to last. */
  #pointed = 0;
  #overlay = el("div", { class: "overlay", "aria-hidden": "true" });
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
    addEventListener("preference", () => this.#cells.length && this.#label());
  }

  /**
   * Changes only what differs, so that only new marks are drawn.
   * @param {Game} position Whose look has been loaded.
   * @param {Side | null} [mover] The mark that choosing a cell would make, if one may be chosen.
   */
  show(position, mover = null) {
    const before = this.#position;
    const [look, marks] = [lookOf(position), marksOf(position)];
    this.#position = position;
    if (shapeKey(position) !== shapeKey(before)) this.#build();
    if (!mover || !position.legal.includes(this.aimed ?? -1)) this.#aim(null);
    const turnBegins = mover && (mover !== this.#mover || position.version !== before.version);
    this.#mover = mover;
    this.element.dataset.mover = mover ?? "";
    this.#cells.forEach((button, cell) => {
      const index = marks.get(cell);
      const side = index === undefined ? "" : sideOf(index);
      if (button.dataset.side !== side) fill(button, side && mark(side));
      button.dataset.side = side;
      button.dataset.number = index === undefined ? "" : `${index + 1}`;
      button.classList.toggle("legal", Boolean(mover) && position.legal.includes(cell));
      button.classList.toggle("last", cell === position.moves.at(-1));
      button.classList.remove("suggested");
    });
    this.#label();
    look.draw(position, this.#cells, this.#overlay);
    this.#strikeThrough(position.line);
    this.#point(this.#pointed);
    if (turnBegins) {
      const hasKeyboard = this.element.querySelector(":focus-visible");
      this.#rove(look.rest(position, this.#cells.findIndex((button) => button.tabIndex === 0)));
      if (hasKeyboard) this.focus();
    }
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

  #build() {
    const { rows, columns, variant } = this.#position;
    this.#mover = null;
    this.aimed = null;
    this.#cells = Array.from({ length: rows * columns }, (_, cell) =>
      el("button", {
        type: "button",
        tabindex: -1,
        "data-cell": cell,
        onclick: (event) => this.#press(cell, event),
        onpointerenter: () => this.#point(cell),
        onfocus: () => {
          this.#rove(cell);
          this.#point(cell);
        },
      }));
    this.#rove(Math.floor(rows / 2) * columns + Math.floor(columns / 2));
    const squares = this.#cells.map((button) => el("div", { role: "gridcell" }, button));
    const lines = Array.from(
      { length: rows },
      (_, row) => el("div", { role: "row" }, ...squares.slice(row * columns, (row + 1) * columns)),
    );
    lines.forEach((line, row) => line.style.setProperty("--row", `${row}`));
    this.#strike.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
    this.element.style.setProperty("--rows", `${rows}`);
    this.element.style.setProperty("--columns", `${columns}`);
    this.element.classList.toggle("large", isLarge(this.#position));
    this.element.dataset.variant = variant;
    fill(this.#overlay);
    fill(
      this.element,
      el("div", { role: "grid", "aria-label": t("Board") }, ...lines),
      this.#overlay,
      this.#strike,
    );
  }

  /** Does all that depends on this device's settings. */
  #label() {
    const position = this.#position;
    const [look, numbered] = [lookOf(position), shows(position, "numbers")];
    this.element.classList.toggle("stones", shows(position, "stones"));
    this.element.classList.toggle("numbered", numbered);
    this.#cells.forEach((button, cell) => {
      const { side, number } = button.dataset;
      const parts = [
        look.place(position, cell),
        side?.toUpperCase() || tc("cell", "empty"),
        numbered && number && t("move {number}", { number }),
        look.note(position, cell),
      ];
      button.setAttribute("aria-label", parts.filter(Boolean).join(", "));
      if (cell % position.columns) return;
      button.parentElement?.setAttribute("data-row", `${coordinates(position, cell).row}`);
    });
  }

  /**
   * @param {number} pressed
   * @param {MouseEvent} event
   */
  #press(pressed, event) {
    const cell = this.#target(pressed);
    const button = this.#cells[cell];
    const cramped = lookOf(this.#position).isCramped(this.#position, button.offsetWidth);
    const tapped = this.#finger && event.detail > 0;
    if (tapped && cramped && button.matches(".legal") && this.aimed !== cell) {
      this.#aim(cell);
      this.onAim();
    } else {
      this.onChoose(cell);
    }
  }

  /** @param {number} cell */
  #target(cell) {
    return lookOf(this.#position).target(this.#position, cell);
  }

  /** @param {number} cell */
  #point(cell) {
    this.#pointed = cell;
    this.element.querySelector(".pointed")?.classList.remove("pointed");
    this.#cells[this.#target(cell)]?.classList.add("pointed");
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
    const { rows, columns } = this.#position;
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
    const cell = goal[1] * columns + goal[0];
    // Up and down still reach every cell, so that a screen reader can read them all.
    this.#cells[goal[0] === column ? cell : this.#target(cell)].focus();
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
    return [cell % this.#position.columns, Math.floor(cell / this.#position.columns)];
  }
}
