// Telling the player things: aloud, in a toast, or in the line about the connection.

import { byId, el } from "./dom.js";

const SETTLING_MS = 100;

/** While a modal dialog is open, the rest of the page is neither on top nor heard. */
function frontmost() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/**
 * Has a screen reader say something, once.
 * @param {string} text
 */
export function announce(text) {
  const line = el("p", {}, text);
  // What caused the news may be about to open or close a dialog, which would swallow it.
  setTimeout(() => frontmost().querySelector(":scope > .announcer")?.append(line), SETTLING_MS);
  setTimeout(() => line.remove(), 10_000);
}

/**
 * Shows a sentence for long enough to read it, in place of the last one, and announces it.
 * @param {string} text
 */
export function toast(text) {
  clearToast();
  const note = el("p", { class: "toast", "aria-hidden": "true" }, text);
  frontmost().append(note);
  setTimeout(() => note.remove(), 1800 + 45 * text.length);
  announce(text);
}

// A toast outlasts the dialog that it was shown in.
document.addEventListener("close", ({ target }) => {
  const note = target instanceof Element && target.querySelector(".toast");
  if (note) frontmost().append(note);
}, { capture: true });

export function clearToast() {
  document.querySelector(".toast")?.remove();
}

/** @type {Map<unknown, string>} */
const troubles = new Map();

/**
 * Says what is wrong with the connection, until the same `source` reports null.
 * @param {unknown} source
 * @param {string | null} text
 */
export function reportTrouble(source, text) {
  if (text) troubles.set(source, text);
  else if (!troubles.delete(source)) return;
  const line = byId("connection");
  const latest = [...troubles.values()].at(-1) ?? "";
  if (line.textContent !== latest) line.textContent = latest;
}
