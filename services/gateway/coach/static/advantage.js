// The graph of who was ahead: X above the line, O below. Estimates are dashed.

import { el, svg } from "../../site/static/dom.js";

/** @typedef {{score: number, proven: boolean, best: number | null, plies: number | null}} Standing */

/**
 * @param {Standing[]} standings Before any move, and after each.
 * @param {number[]} marked The moves to put a dot on.
 */
export function advantage(standings, marked) {
  const last = Math.max(1, standings.length - 1);
  const point = (/** @type {number} */ move) => `${move} ${-standings[move].score}`;
  const area = `M0 0L${standings.map((_, move) => point(move)).join("L")}L${last} 0Z`;

  /** @param {boolean} proven */
  function line(proven) {
    const stretches = standings.slice(1).map((after, move) => {
      const belongs = (after.proven && standings[move].proven) === proven;
      return `${belongs ? "L" : "M"}${point(move + 1)}`;
    });
    const d = `M${point(0)}${stretches.join("")}`;
    return svg("path", { class: proven ? "proven" : "estimated", d });
  }

  const graph = svg(
    "svg",
    { viewBox: `0 -1 ${last} 2`, preserveAspectRatio: "none" },
    svg("clipPath", { id: "above" }, svg("rect", { y: -1, width: last, height: 1 })),
    svg("clipPath", { id: "below" }, svg("rect", { width: last, height: 1 })),
    svg("path", { class: "for-x", d: area, "clip-path": "url(#above)" }),
    svg("path", { class: "for-o", d: area, "clip-path": "url(#below)" }),
    svg("path", { class: "level", d: `M0 0H${last}` }),
    line(true),
    line(false),
  );
  // The graph is stretched to fit, which would turn circles drawn in it into ellipses.
  const dots = marked.map((move) => {
    const dot = el("span", { class: "dot" });
    dot.style.left = `${100 * move / last}%`;
    dot.style.top = `${50 - 50 * standings[move].score}%`;
    return dot;
  });
  const sides = [el("span", { class: "side x" }, "X"), el("span", { class: "side o" }, "O")];
  return [graph, ...dots, ...sides];
}
