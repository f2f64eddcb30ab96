// A list of rows, each of which opens a dialog.

import { el, fill, icon } from "../../site/static/dom.js";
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
    const button = before?.querySelector("button") ?? el("button", { type: "button" });
    button.onclick = () => open(thing);
    fill(button, ...describe(thing), icon("right"));
    return before ?? el("li", {}, button);
  });
}
