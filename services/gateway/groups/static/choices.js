// A list of rows, each of which opens a dialog or leads to a page.

import { showDialog } from "../../site/static/dialog.js";
import { el, fill, icon } from "../../site/static/dom.js";
import { button } from "../../site/static/forms.js";
import { keepInStep } from "../../site/static/live_lists.js";

/**
 * @template {{id: string}} Thing
 * @param {HTMLElement} list
 * @param {Thing[]} things
 * @param {(thing: Thing) => import("../../site/static/dom.js").Child[]} describe
 * @param {(thing: Thing) => unknown} open
 */
export function showChoices(list, things, describe, open) {
  keepInStep(list, things, (thing) => thing, (thing, before) => {
    // The button stays, so that its dialog can give the focus back to it.
    const row = before?.querySelector("button") ?? el("button", { type: "button" });
    row.onclick = () => open(thing);
    fill(row, ...describe(thing), icon("right"));
    return before ?? el("li", {}, row);
  });
}

/**
 * @template {{id: string}} Thing
 * @param {HTMLElement} list
 * @param {Thing[]} things
 * @param {(thing: Thing) => import("../../site/static/dom.js").Child[]} describe
 * @param {(thing: Thing) => string} address
 */
export function showLinks(list, things, describe, address) {
  keepInStep(list, things, (thing) => thing, (thing) => {
    return el("li", {}, el("a", { href: address(thing) }, ...describe(thing), icon("right")));
  });
}

/**
 * A dialog of things to do, which closes as one of them is chosen.
 * @param {string} title
 * @param {import("../../site/static/dom.js").Child[]} content
 * @param {(false | [label: string, action: () => unknown, look?: string])[]} actions
 */
export function showActions(title, content, actions) {
  const buttons = actions.map((each) => {
    if (!each) return null;
    const [label, action, look] = each;
    return button(label, () => {
      dialog.close();
      return action();
    }, look);
  });
  const dialog = showDialog(title, ...content, ...buttons);
}
