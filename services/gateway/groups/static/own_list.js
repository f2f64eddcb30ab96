// Pasting or uploading a list: the host sees what was taken and left out before anything changes.

import { toast } from "../../site/static/announce.js";
import { post, Problem, request, showProblem } from "../../site/static/api.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { button, onSubmit } from "../../site/static/forms.js";
import { t, tc, tn, tNodes } from "../../site/static/translation.js";
import { path } from "./current.js";

/**
 * @typedef {{detail: string, option: string, values: string[]}} Doubt
 * @typedef {{name: string, example: string, holds: "words" | "clues" | null}} Column
 * @typedef {{word: string, written: string, shown: string | null}} ChangedClue
 * @typedef {object} Preview
 * @property {{word: string, clue: string | null}[]} words
 * @property {{line: number, text: string, reason: string}[]} left_out
 * @property {number} left_out_count
 * @property {Doubt[]} doubts
 * @property {string[]} notes
 * @property {Column[]} columns
 * @property {ChangedClue[]} changed_clues
 */

const LARGEST_FILE = 2 ** 20;
const MOST_SHOWN = 300;
/** @type {Record<string, string>} */
const ANSWERS = {
  "header yes": t("It is a heading"),
  "header no": t("It is one of the words"),
  "column all": t("Use every word"),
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
    if (!file && !pasted.value.trim()) {
      throw new Problem(422, "empty", t("Paste some words first."));
    }
    const content = file ? { file: await encoded(file) } : { text: pasted.value };
    await check({ ...content, language: byId("language", HTMLSelectElement).value });
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>} In base64.
 */
function encoded(file) {
  if (file.size > LARGEST_FILE) throw new Problem(413, "too_large", t("That file is over 1 MB."));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Problem(422, "unreadable", t("That file cannot be read.")));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {object} upload
 * @param {string} [focused] The name of the menu that asked for this, which keeps the focus.
 */
async function check(upload, focused) {
  /** @type {Preview} */
  const preview = await post(`${path}/words/own/preview`, upload);
  const { words, doubts, notes, columns, changed_clues } = preview;
  const hasMenus = columns.length > 1;
  const hasWordColumn = hasMenus && columns.some(({ holds }) => holds === "words");
  const hasClues = words.some(({ clue }) => clue);
  const clues = el("input", { type: "checkbox", role: "switch", checked: true });
  const use = tn("Use {count} word", "Use {count} words", words.length);
  const step = el(
    "form",
    { class: "stack" },
    ...doubts.map((doubt) => question(doubt, upload, hasWordColumn)),
    hasMenus && columnMenus(columns, upload),
    hasClues && el("label", { class: "switch" }, t("Show the clues to players"), clues),
    words.length > 0 && taken(preview, hasClues),
    ...notes.map((note) => el("p", { class: "hint" }, note)),
    changed_clues.length > 0 && changedClues(changed_clues),
    preview.left_out_count > 0 && leftOut(preview),
    el("p", { class: "problem", "aria-live": "assertive" }),
    el(
      "div",
      { class: "actions" },
      button(tc("go back", "Back"), () => showStep(form)),
      words.length > 0 && el("button", { class: "button primary" }, use),
    ),
  );
  onSubmit(step, async () => {
    await request("PUT", `${path}/words/own`, { ...upload, clues: clues.checked });
    byId("own-list", HTMLDialogElement).close();
    form.reset();
    await changed();
    toast(t("Saved. It begins with the next word that nobody has started."));
  });
  fill(byId("preview"), step);
  byId("preview").ariaLabel = `${takenTitle(preview)}, ${leftOutTitle(preview)}`;
  showStep(byId("preview"));
  if (focused) byId(focused).focus();
}

/**
 * @param {Column[]} columns
 * @param {object} upload
 */
function columnMenus(columns, upload) {
  const words = columns.find(({ holds }) => holds === "words");
  const others = columns.filter((column) => column !== words);
  return el(
    "div",
    { class: "stack" },
    // A new column of words may be the one that held the clues, so those are worked out afresh.
    menu(tc("which column", "Words from"), "column", columns, "words", {
      ...upload,
      clue_column: null,
    }),
    words && menu(tc("which column", "Clues from"), "clue_column", others, "clues", upload),
  );
}

/**
 * @param {string} label
 * @param {string} field What the choice is sent as.
 * @param {Column[]} columns
 * @param {"words" | "clues"} use
 * @param {object} upload
 */
function menu(label, field, columns, use, upload) {
  const options = columns.map(({ name, example, holds }) => {
    const title = /^\d+$/.test(name) ? t("Column {name}", { name }) : name;
    return new Option(`${title}: ${example}`, name, false, holds === use);
  });
  const neither = use === "words"
    ? new Option(t("All columns"), "all")
    : new Option(t("No clues"), "none");
  const select = el("select", { id: field }, neither, ...options);
  const before = select.value;
  select.onchange = async () => {
    try {
      await check({ ...upload, [field]: select.value }, field);
    } catch (error) {
      select.value = before;
      showProblem(error);
    }
  };
  return el("label", { class: "field" }, label, select);
}

/** @param {HTMLElement} shown */
function showStep(shown) {
  for (const step of [form, byId("preview")]) step.hidden = step !== shown;
  (shown === form ? pasted : shown).focus();
}

/**
 * @param {Doubt} doubt
 * @param {object} upload
 * @param {boolean} hasWordColumn If so, the menus offer every other, and no buttons are needed.
 */
function question({ detail, option, values }, upload, hasWordColumn) {
  if (option === "column" && hasWordColumn) return el("p", { class: "hint" }, detail);
  const answers = values.map((value) => {
    // Translators: {name} is that of a column, a sheet or an encoding.
    const use = t("Use {name}", { name: value });
    const label = ANSWERS[`${option} ${value}`] ??
      (option === "column" ? t("Use column {name}", { name: value }) : use);
    return button(label, () => check({ ...upload, [option]: value }), "small");
  });
  const row = el("div", { class: "row" }, ...answers);
  return el("div", { class: "notice stack" }, el("p", {}, detail), row);
}

/**
 * @param {Preview} preview
 * @param {boolean} hasClues
 */
function taken(preview, hasClues) {
  const { words } = preview;
  const items = words.slice(0, MOST_SHOWN).map(({ word, clue }) =>
    el("li", { dir: "auto" }, el("strong", {}, word), clue && ` ${clue}`)
  );
  return report(takenTitle(preview), items, words.length, !hasClues);
}

/** @param {Preview} preview */
function takenTitle({ words }) {
  return tn("{count} word taken", "{count} words taken", words.length);
}

/** @param {ChangedClue[]} clues */
function changedClues(clues) {
  const items = clues.map(({ word, written, shown }) =>
    el(
      "li",
      {},
      el("strong", { dir: "auto" }, word),
      " ",
      shown
        ? t("“{clue}” becomes “{changed}”", { clue: written, changed: shown })
        : t("“{clue}” is not shown", { clue: written }),
    )
  );
  const title = tn("{count} clue changed", "{count} clues changed", clues.length);
  return report(title, items, clues.length, false);
}

/** @param {Preview} preview */
function leftOut(preview) {
  const items = preview.left_out.map(({ line, text, reason }) => {
    const values = { text: el("strong", { dir: "auto" }, text), line: `${line}`, reason };
    const entry = tNodes("{text} (line {line}): {reason}", values);
    return el("li", {}, ...entry);
  });
  return report(leftOutTitle(preview), items, preview.left_out_count, false);
}

/** @param {Preview} preview */
function leftOutTitle({ left_out_count }) {
  // Translators: entries of a word list.
  return tn("{count} left out", "{count} left out", left_out_count);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 * @param {number} total
 * @param {boolean} inline
 */
function report(title, items, total, inline) {
  const rest = total - items.length;
  const more = rest > 0 && el("li", {}, tn("and {count} more", "and {count} more", rest));
  const attributes = {
    class: inline ? "report inline" : "report",
    tabindex: 0,
    "aria-label": title,
  };
  return el("div", { class: "heading" }, el("h3", {}, title), el("ul", attributes, ...items, more));
}
