// The chart of the field narrowing: words left after each guess, on a logarithmic scale.

import { el, svg } from "../../site/static/dom.js";
import { spellNumber, t, tc } from "../../site/static/translation.js";

/** @typedef {{left: number[], won: boolean}} Line `left[0]` is before the first guess. */

const [WIDTH, HEIGHT] = [320, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 300, 16, 170];
// The room that a number needs, so that those of a long game do not run into each other.
const [ACROSS, DOWN] = [30, 13];

/**
 * @param {Line} yours
 * @param {Line} [coachs]
 */
export function narrowing(yours, coachs) {
  const turns = Math.max(yours.left.length, coachs?.left.length ?? 0) - 1;
  const all = yours.left[0];
  const x = (/** @type {number} */ turn) => LEFT + (RIGHT - LEFT) * turn / turns;
  const y = (/** @type {number} */ left) =>
    BOTTOM - (BOTTOM - TOP) * Math.log(Math.max(1, left)) / Math.log(all);

  const axes = [];
  for (let left = 1; left <= all; left *= 10) {
    axes.push(
      svg("path", { class: "rule", d: `M${LEFT} ${y(left)}H${RIGHT}` }),
      svg("text", { class: "scale", x: LEFT - 9, y: y(left) + 4 }, spellNumber(left)),
    );
  }
  for (let turn = 0; turn <= turns; turn += Math.ceil(ACROSS / (x(1) - x(0)))) {
    axes.push(
      svg("text", { class: "turn", x: x(turn), y: HEIGHT - 6 }, turn || tc("noun", "Start")),
    );
  }

  /**
   * @param {Line} line
   * @param {string} whose
   */
  function plot({ left, won }, whose) {
    const points = left.map((count, turn) => `${x(turn)},${y(count)}`).join(" ");
    const dots = left.map((count, turn) => {
      const found = won && turn === left.length - 1;
      const size = (found ? 6 : 3.5) + (whose === "coachs" ? 1.5 : 0);
      return svg("circle", { class: found && "found", cx: x(turn), cy: y(count), r: size });
    });
    return svg("g", { class: whose }, svg("polyline", { points }), ...dots);
  }

  let last = { x: -Infinity, y: 0 };
  const counts = yours.left.map((count, turn) => {
    const place = { x: x(turn) + 7, y: y(count) - 6 };
    if (count <= 1 || place.x - last.x < ACROSS && place.y - last.y < DOWN) return false;
    last = place;
    return svg("text", { class: "count", ...place }, spellNumber(count));
  });
  const [after, afterCoachs] = [yours, coachs].map((line) => line?.left.slice(1).join(", "));
  const label = [
    t("Words left, from {total}.", { total: all }),
    after
      ? t("After your guesses: {numbers}.", { numbers: after })
      : t("After your guesses: none made."),
    coachs && t("After the coach’s: {numbers}.", { numbers: afterCoachs ?? "" }),
  ].filter(Boolean).join(" ");
  const drawing = [...axes, coachs && plot(coachs, "coachs"), plot(yours, "yours"), ...counts];
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("g", { "aria-hidden": "true" }, ...drawing),
  );
  const key = el(
    "p",
    { class: "hint key-line", "aria-hidden": "true" },
    el("span", { class: "solid" }, t("You")),
    el("span", { class: "dashed" }, t("The coach")),
  );
  return coachs ? [chart, key] : [chart];
}
