// Numbers at a glance.

import { el } from "./dom.js";

/**
 * A row of large figures, each above its label.
 * @param {[label: string, value: string | number][]} pairs
 */
export function figures(pairs) {
  const items = pairs.map(([label, value]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value))
  );
  return el("dl", { class: "figures" }, ...items);
}

/**
 * Horizontal bars, to the scale of the longest.
 * @param {{label: string | number, value: number, marked?: boolean}[]} bars
 * @param {string} [markedMeans] What a screen reader says of a marked bar.
 */
export function barChart(bars, markedMeans = "this game") {
  const longest = Math.max(1, ...bars.map((bar) => bar.value));
  const rows = bars.flatMap(({ label, value, marked }) => {
    const note = marked && el("span", { class: "visually-hidden" }, ` (${markedMeans})`);
    const bar = el("dd", { class: marked && "marked" }, value, note);
    bar.style.setProperty("--share", `${value / longest}`);
    return [el("dt", {}, label), bar];
  });
  return el("dl", { class: "bars" }, ...rows);
}
