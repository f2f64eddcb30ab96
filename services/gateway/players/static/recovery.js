// Showing a new recovery key, which the site cannot show again.

import { bigCode, inParts } from "../../site/static/codes.js";
import { showDialog } from "../../site/static/dialog.js";
import { el } from "../../site/static/dom.js";
import { publicUrl, shareText } from "../../site/static/share.js";
import { t } from "../../site/static/translation.js";

/**
 * Resolves when the dialog closes.
 * @param {string} key
 * @param {string} purpose A sentence on what it is good for.
 */
export function showRecoveryKey(key, purpose) {
  const what = t("Parlour recovery key: {key}", { key: inParts(key) });
  // Translators: Here and in the rest of this file, "it" is the recovery key.
  const where = t("Use it at {address}", { address: publicUrl("/you") });
  // Other programs would take the marks of direction around the address for a part of it.
  const note = `${what}\n${where.replace(/[\u2068\u2069]/g, "")}\n`;
  const href = URL.createObjectURL(new Blob([note], { type: "text/plain" }));
  const dialog = showDialog(
    t("Keep your recovery key"),
    el("p", {}, purpose, " ", t("Write it down or save it now: it is shown only this once.")),
    bigCode(key),
    el("p", { class: "hint" }, t("Anybody who has it can play as you, so show it to nobody.")),
    el(
      "div",
      { class: "actions" },
      el("button", { class: "button", onclick: () => shareText(note) }, t("Copy")),
      el("a", { class: "button", href, download: "parlour-recovery-key.txt" }, t("Save as a file")),
      el("button", { class: "button primary", "data-closes": true }, t("I have kept it")),
    ),
  );
  // A stray tap beside the dialog must not lose the key.
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) event.stopImmediatePropagation();
  }, { capture: true });
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
