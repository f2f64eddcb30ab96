// The physical keyboard: which key presses are meant for the board.

import { isDialogOpen } from "../dialog.js";

const CONTROLS = "a[href], button, summary";
const FIELDS = "input, select, textarea";
/** Safari's only sign that an Enter merely ended a composition. */
const COMPOSING_KEY_CODE = 229;

/**
 * @param {HTMLElement} board Takes the focus when a letter is typed, so that Enter then submits.
 * @param {(key: string) => void} press Gets a letter, "Enter" or "Backspace".
 */
export function listenForTyping(board, press) {
  // A clicked control keeps the focus, or gets it back from a dialog, but is not being aimed at.
  /** @type {Element | null} */
  let clicked = null;

  document.addEventListener("pointerdown", ({ target }) => {
    if (!isDialogOpen() && target instanceof Element) clicked = target.closest(CONTROLS);
  });

  document.addEventListener("keydown", (event) => {
    if (isElsewhere(event) || isShortcut(event)) return;
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    const { key, repeat, target } = event;
    if (key === "Tab") clicked = null;
    if (key === "Enter" && repeat) return event.preventDefault();
    const isAimedAt = target instanceof Element && target.matches(CONTROLS) && target !== clicked;
    if (key === "Enter" ? isAimedAt : key !== "Backspace" && !isLetter(key)) return;
    event.preventDefault();
    board.focus({ preventScroll: true });
    press(key);
  });

  document.addEventListener("compositionend", (event) => {
    if (!isElsewhere(event)) [...event.data.normalize("NFC")].filter(isLetter).forEach(press);
  });
}

/** @param {string} key */
function isLetter(key) {
  return /^\p{L}$/u.test(key.normalize("NFC"));
}

/** @param {Event} event */
function isElsewhere({ target }) {
  return isDialogOpen() || (target instanceof Element && target.matches(FIELDS));
}

/**
 * AltGr on Windows, and Option on a Mac, are how some letters are typed.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^[ -~]+$/.test(event.key));
}
