// Showing a new recovery key, which the site cannot show again.

import { bigCode, inParts } from "../../site/static/codes.js";
import { showDialog } from "../../site/static/dialog.js";
import { el } from "../../site/static/dom.js";
import { publicUrl, shareText } from "../../site/static/share.js";

/**
 * Resolves when the dialog closes.
 * @param {string} key
 * @param {string} purpose A sentence on what it is good for.
 */
export function showRecoveryKey(key, purpose) {
  const note = `Parlour recovery key: ${inParts(key)}\nUse it at ${publicUrl("/you")}\n`;
  const href = URL.createObjectURL(new Blob([note], { type: "text/plain" }));
  const dialog = showDialog(
    "Keep your recovery key",
    el("p", {}, `${purpose} Write it down or save it now: it is shown only this once.`),
    bigCode(key),
    el("p", { class: "hint" }, "Anybody who has it can play as you, so show it to nobody."),
    el(
      "div",
      { class: "actions" },
      el("button", { class: "button", onclick: () => shareText(note) }, "Copy"),
      el("a", { class: "button", href, download: "parlour-recovery-key.txt" }, "Save as a file"),
      el("button", { class: "button primary", "data-closes": true }, "I have kept it"),
    ),
  );
  // A stray tap beside the dialog must not lose the key.
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) event.stopImmediatePropagation();
  }, { capture: true });
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
