// What would be taken from a list of words or names, and the ways to have it read otherwise.

import { showProblem } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { button } from "../../site/static/forms.js";
import { t, tc, tn, tNodes } from "../../site/static/translation.js";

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
 * @property {string[]} [known] Names that members have already.
 */

/**
 * Has the list read again, with these choices as well.
 * @typedef {(choices: object, focused?: string) => Promise<void>} Reread
 */
/** @typedef {"words" | "names"} Kind */

const MOST_SHOWN = 300;
/** @type {Record<Kind, Record<string, string>>} */
const ANSWERS = {
  words: { "header no": t("It is one of the words"), "column all": t("Use every word") },
  names: { "header no": t("It is one of the names"), "column all": t("Use every name") },
};

/**
 * @param {Preview} preview
 * @param {Kind} kind
 * @param {Reread} reread
 */
export function questions({ doubts, columns }, kind, reread) {
  const words = columns.find(({ holds }) => holds === "words");
  // A name can be made of several columns, which only a doubt's own answers offer.
  const hasMenus = columns.length > 1 &&
    (kind === "words" || doubts.every(({ option }) => option !== "column"));
  const asked = doubts.map((doubt) =>
    doubt.option === "column" && hasMenus && words
      ? el("p", { class: "hint" }, doubt.detail)
      : question(doubt, kind, reread)
  );
  if (!hasMenus) return asked;
  if (kind === "names") {
    return [...asked, menu(tc("which column", "Names from"), "column", columns, "words", reread)];
  }
  /** @type {Reread} A new column of words may be the one that held the clues. */
  const afresh = (choices, focused) => reread({ ...choices, clue_column: null }, focused);
  const others = columns.filter((column) => column !== words);
  const menus = [
    menu(tc("which column", "Words from"), "column", columns, "words", afresh),
    words && menu(tc("which column", "Clues from"), "clue_column", others, "clues", reread),
  ];
  return [...asked, el("div", { class: "row" }, ...menus)];
}

/**
 * @param {Preview} preview
 * @param {Kind} kind
 */
export function findings(preview, kind) {
  const { words, notes, changed_clues, known = [] } = preview;
  const members = tn(
    "{count} is a member already, and keeps their results",
    "{count} are members already, and keep their results",
    known.length,
  );
  return [
    words.length > 0 && taken(words, takenTitle(preview, kind)),
    known.length > 0 && taken(known.map((word) => ({ word, clue: null })), members),
    ...notes.map((note) => el("p", { class: "hint" }, note)),
    changed_clues.length > 0 && changedClues(changed_clues),
    preview.left_out_count > 0 && leftOut(preview),
  ];
}

/**
 * @param {Preview} preview
 * @param {Kind} kind
 */
export function summary(preview, kind) {
  return `${takenTitle(preview, kind)}, ${leftOutTitle(preview)}`;
}

/**
 * @param {string} label
 * @param {string} field What the choice is sent as.
 * @param {Column[]} columns
 * @param {"words" | "clues"} use
 * @param {Reread} reread
 */
function menu(label, field, columns, use, reread) {
  const options = columns.map(({ name, example, holds }) => {
    const title = /^\d+$/.test(name) ? t("Column {name}", { name }) : name;
    return new Option(`${title}: ${example}`, name, false, holds === use);
  });
  const neither = use === "words"
    ? new Option(t("All columns"), "all")
    : new Option(t("No clues"), "none");
  const used = columns.filter(({ holds }) => holds === use).map(({ name }) => name);
  const joined = used.length > 1 && new Option(used.join(" + "), "", false, true);
  const select = el("select", { id: field }, neither, ...options, joined);
  if (joined) select.value = "";
  const before = select.value;
  select.onchange = async () => {
    try {
      await reread({ [field]: select.value }, field);
    } catch (error) {
      select.value = before;
      showProblem(error);
    }
  };
  return el("label", { class: "field" }, label, select);
}

/**
 * @param {Doubt} doubt
 * @param {Kind} kind
 * @param {Reread} reread
 */
function question({ detail, option, values }, kind, reread) {
  /** @type {Record<string, string>} */
  const labels = { "header yes": t("It is a heading"), ...ANSWERS[kind] };
  const answers = values.map((value) => {
    // Translators: {name} is that of a column, a sheet or an encoding.
    const use = t("Use {name}", { name: value });
    const label = labels[`${option} ${value}`] ??
      (option === "column" ? t("Use column {name}", { name: value }) : use);
    return button(label, () => reread({ [option]: value }), "small");
  });
  const row = el("div", { class: "row" }, ...answers);
  return el("div", { class: "notice stack" }, el("p", {}, detail), row);
}

/**
 * @param {Preview["words"]} words
 * @param {string} title
 */
function taken(words, title) {
  const items = words.slice(0, MOST_SHOWN).map(({ word, clue }) =>
    el("li", { dir: "auto" }, el("strong", {}, word), clue && ` ${clue}`)
  );
  // Side by side, entries of several words would run together.
  const isInline = words.every(({ word, clue }) => !clue && !word.includes(" "));
  return report(title, items, words.length, isInline);
}

/**
 * @param {Preview} preview
 * @param {Kind} kind
 */
function takenTitle({ words }, kind) {
  return kind === "names"
    ? tn("{count} name found", "{count} names found", words.length)
    : tn("{count} word taken", "{count} words taken", words.length);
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

/**
 * In the form that is read back exactly.
 * @param {Preview["words"]} words
 */
export function asTable(words) {
  return ["word\tclue", ...words.map(({ word, clue }) => `${word}\t${clue ?? ""}`)].join("\n");
}
