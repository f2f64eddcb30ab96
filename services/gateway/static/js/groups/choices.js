// A list of rows, each of which opens a dialog.

import { el, fill, icon } from "../dom.js";

/**
 * Keeps the focus on its row when the list is drawn again.
 * @param {HTMLElement} list
 * @param {{key: string, content: import("../dom.js").Child[], open: () => unknown}[]} rows
 */
export function showChoices(list, rows) {
  const before = new Map([...list.querySelectorAll("button")].map((row) => [row.value, row]));
  const buttons = rows.map(({ key, content, open }) => {
    const button = before.get(key) ?? el("button", { type: "button", value: key });
    button.onclick = open;
    fill(button, ...content, icon("right"));
    return button;
  });
  const focused = buttons.find((button) => button === document.activeElement);
  fill(list, ...buttons.map((button) => el("li", {}, button)));
  focused?.focus({ preventScroll: true });
}
