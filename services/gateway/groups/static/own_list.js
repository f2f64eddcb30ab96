// Pasting or uploading a list: the host sees what was taken and left out before anything changes.

import { toast } from "../../site/static/announce.js";
import { post, Problem, request } from "../../site/static/api.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { button, onSubmit } from "../../site/static/forms.js";
import { counted } from "../../site/static/plurals.js";
import { path } from "./current.js";

/**
 * @typedef {{detail: string, option: string, values: string[]}} Doubt
 * @typedef {object} Preview
 * @property {{word: string, clue: string | null}[]} words
 * @property {{line: number, text: string, reason: string}[]} left_out
 * @property {number} left_out_count
 * @property {Doubt[]} doubts
 */

const LARGEST_FILE = 2 ** 20;
const MOST_SHOWN = 300;
/** @type {Record<string, string>} */
const ANSWERS = {
  "header yes": "It is a heading",
  "header no": "It is one of the words",
  "column all": "Use every word",
};

const form = byId("list-source", HTMLFormElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const chooser = byId("file", HTMLInputElement);
/** @type {() => Promise<unknown>} */
let changed;

/** @param {() => Promise<unknown>} onChange */
export function setUpOwnList(onChange) {
  changed = onChange;
  pasted.oninput = () => chooser.value = "";
  byId("own-list").addEventListener("close", () => showStep(form));
  onSubmit(form, async () => {
    const [file] = chooser.files ?? [];
    if (!file && !pasted.value.trim()) throw new Problem(422, "empty", "Paste some words first.");
    const content = file ? { file: await encoded(file) } : { text: pasted.value };
    await check({ ...content, language: byId("language", HTMLSelectElement).value });
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>} In base64.
 */
function encoded(file) {
  if (file.size > LARGEST_FILE) throw new Problem(413, "too_large", "That file is over 1 MB.");
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Problem(422, "unreadable", "That file cannot be read."));
    reader.readAsDataURL(file);
  });
}

/** @param {object} upload */
async function check(upload) {
  /** @type {Preview} */
  const preview = await post(`${path}/words/own/preview`, upload);
  const { words, doubts } = preview;
  const hasClues = words.some(({ clue }) => clue);
  const clues = el("input", { type: "checkbox", role: "switch", checked: true });
  const count = counted(words.length, "word");
  const step = el(
    "form",
    { class: "stack" },
    ...doubts.map((doubt) => question(doubt, upload)),
    words.length > 0 && taken(preview, hasClues),
    preview.left_out_count > 0 && leftOut(preview),
    hasClues && el("label", { class: "switch" }, "Show the clues to players", clues),
    el("p", { class: "problem", "aria-live": "assertive" }),
    el(
      "div",
      { class: "actions" },
      button("Back", () => showStep(form)),
      words.length > 0 && el("button", { class: "button primary" }, `Use ${count}`),
    ),
  );
  onSubmit(step, async () => {
    await request("PUT", `${path}/words/own`, { ...upload, clues: clues.checked });
    byId("own-list", HTMLDialogElement).close();
    form.reset();
    await changed();
    toast("Saved. It begins with the next word that nobody has started.");
  });
  fill(byId("preview"), step);
  byId("preview").ariaLabel = `${count} taken, ${preview.left_out_count} left out`;
  showStep(byId("preview"));
}

/** @param {HTMLElement} shown */
function showStep(shown) {
  for (const step of [form, byId("preview")]) step.hidden = step !== shown;
  (shown === form ? pasted : shown).focus();
}

/**
 * @param {Doubt} doubt
 * @param {object} upload
 */
function question({ detail, option, values }, upload) {
  const answers = values.map((value) => {
    const label = ANSWERS[`${option} ${value}`] ??
      `Use ${option === "column" ? "column " : ""}${value}`;
    return button(label, () => check({ ...upload, [option]: value }), "small");
  });
  const row = el("div", { class: "row" }, ...answers);
  return el("div", { class: "notice stack" }, el("p", {}, detail), row);
}

/**
 * @param {Preview} preview
 * @param {boolean} hasClues
 */
function taken({ words }, hasClues) {
  const items = words.slice(0, MOST_SHOWN).map(({ word, clue }) =>
    el("li", { dir: "auto" }, el("strong", {}, word), clue && ` ${clue}`)
  );
  return report(`${counted(words.length, "word")} taken`, items, words.length, !hasClues);
}

/** @param {Preview} preview */
function leftOut({ left_out, left_out_count }) {
  const items = left_out.map(({ line, text, reason }) =>
    el("li", {}, el("strong", { dir: "auto" }, text), ` (line ${line}): ${reason}`)
  );
  return report(`${left_out_count.toLocaleString("en")} left out`, items, left_out_count, false);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 * @param {number} total
 * @param {boolean} inline
 */
function report(title, items, total, inline) {
  const more = total > items.length && el("li", {}, `and ${total - items.length} more`);
  const attributes = {
    class: inline ? "report inline" : "report",
    tabindex: 0,
    "aria-label": title,
  };
  return el("div", { class: "heading" }, el("h3", {}, title), el("ul", attributes, ...items, more));
}
