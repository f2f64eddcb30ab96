// In place of a page that cannot be shown: why not, and where to go.

import { Problem, root } from "./api.js";
import { byId, el, fill } from "./dom.js";

/**
 * @param {string} title
 * @param {unknown} error A Problem; anything else is a bug.
 * @param {...[label: string, path: string]} ways The likeliest first.
 */
export function showDeadEnd(title, error, ...ways) {
  if (!(error instanceof Problem)) throw error;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const links = ways.map(([label, path], place) =>
    el("a", { class: place ? "button" : "button primary", href: root + path }, label)
  );
  const content = [
    el("h1", {}, title),
    el("p", {}, error.message),
    el("p", { class: "row" }, ...links),
  ];
  fill(byId("main"), el("div", { class: "page narrow empty", role: "alert" }, ...content));
}
