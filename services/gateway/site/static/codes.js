// Showing the codes that people copy by eye.

import { el } from "./dom.js";

/** @param {string} code */
export function inParts(code) {
  const size = [4, 5].find((each) => code.length % each === 0) ?? code.length;
  return code.match(new RegExp(`.{1,${size}}`, "g"))?.join(" ") ?? code;
}

/** @param {string} code */
export function bigCode(code) {
  return el("p", { class: "big-code", translate: "no" }, inParts(code));
}

/** @param {string} url As it would be read out. */
export function plainAddress(url) {
  return url.replace(/^https?:\/\//, "");
}
