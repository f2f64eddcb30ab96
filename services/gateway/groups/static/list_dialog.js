// Pasting or uploading a list: the host sees what was taken and left out before anything changes.

import { get, post, Problem, showProblem } from "../../site/static/api.js";
import { openDialog } from "../../site/static/dialog.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { inBase64 } from "../../site/static/files.js";
import { button, onSubmit } from "../../site/static/forms.js";
import { t, tc } from "../../site/static/translation.js";
import { asTable, findings, questions, summary } from "./list_preview.js";
import { toggle } from "./switches.js";

/** @import { Child } from "../../site/static/dom.js" */
/** @import { Kind, Preview } from "./list_preview.js" */
/** @typedef {{id: string, title: string, language: string, count: number}} SavedList */
/** @typedef {SavedList & {words: Preview["words"]}} SavedWords */

/**
 * @typedef {object} Purpose What a list is wanted for.
 * @property {string} id What was typed and not saved is still there when the same is asked again.
 * @property {Kind} kind
 * @property {string} title
 * @property {string} previewPath
 * @property {(count: number) => string} action The label of the button that saves.
 * @property {(upload: object) => Promise<unknown>} save
 * @property {() => unknown} saved Called once the dialog has closed.
 * @property {string} [text]
 * @property {string} [language] Of words.
 * @property {Child[]} [fields] Shown above the list.
 * @property {Child[]} [options] Shown below its preview.
 * @property {(unclued: number) => string} [warning] About the words that have no clue.
 * @property {(list: SavedList) => void} [onLibrary] Told of a list chosen from the library.
 */

const LARGEST_FILE = 2 ** 20;

const dialog = byId("list-dialog", HTMLDialogElement);
const form = byId("list-source", HTMLFormElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const chooser = byId("file", HTMLInputElement);
const language = byId("language", HTMLSelectElement);
const library = byId("from-library", HTMLSelectElement);
const { placeholder } = pasted;
/** @type {Purpose} */
let purpose;
let hasDraft = false;

form.oninput = () => hasDraft = true;
pasted.oninput = () => chooser.value = library.value = "";
library.onchange = () => library.value && takeFromLibrary(library.value).catch(showProblem);
onSubmit(form, async () => {
  const [file] = chooser.files ?? [];
  const isWords = purpose.kind === "words";
  if (!file && !pasted.value.trim()) {
    const detail = isWords ? t("Paste some words first.") : t("Paste some names first.");
    throw new Problem(422, "empty", detail);
  }
  const content = file ? { file: await encoded(file) } : { text: pasted.value };
  await check(isWords ? { ...content, language: language.value } : content);
});

/** @param {Purpose} wanted */
export function askForList(wanted) {
  if (!hasDraft || wanted.id !== purpose.id) begin(wanted);
  showStep(form);
  openDialog(dialog);
}

/** @param {Purpose} wanted */
function begin(wanted) {
  purpose = wanted;
  hasDraft = false;
  form.reset();
  form.querySelector(".problem")?.replaceChildren();
  byId("list-dialog-title").textContent = purpose.title;
  fill(byId("list-fields"), ...purpose.fields ?? []);
  for (const part of form.querySelectorAll("[data-kind]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-kind") !== purpose.kind);
  }
  pasted.placeholder = purpose.kind === "words" ? placeholder : "";
  pasted.value = purpose.text ?? "";
  language.value = purpose.language ?? "";
  if (purpose.kind === "words") offerLibrary().catch(showProblem);
  else byId("library-offer").hidden = true;
}

async function offerLibrary() {
  /** @type {{lists: SavedList[]}} */
  const { lists } = await get("/library");
  const options = lists.map(({ id, title }) => el("option", { value: id, dir: "auto" }, title));
  fill(library, library.options[0], ...options);
  byId("library-offer").hidden = lists.length === 0 || purpose.kind !== "words";
}

/** @param {string} id */
async function takeFromLibrary(id) {
  /** @type {SavedWords} */
  const list = await get(`/library/${id}`);
  if (library.value !== id) return;
  pasted.value = asTable(list.words);
  language.value = list.language;
  chooser.value = "";
  purpose.onLibrary?.(list);
}

/**
 * @param {File} file
 * @returns {Promise<string>} In base64.
 */
function encoded(file) {
  if (file.size > LARGEST_FILE) throw new Problem(413, "too_large", t("That file is over 1 MB."));
  return inBase64(file);
}

/**
 * @param {object} upload
 * @param {string} [focused] The id of the menu that asked for this, which keeps the focus.
 */
async function check(upload, focused) {
  const { kind, previewPath, options = [], warning, action, save, saved } = purpose;
  const asker = purpose;
  /** @type {Preview} */
  const preview = await post(previewPath, upload);
  if (purpose !== asker) return;
  const count = preview.words.length;
  const clued = preview.words.filter(({ clue }) => clue).length;
  const clues = toggle(t("Show the clues to players"), true);
  const notice = el("p", { class: "notice", role: "status" });
  const warn = () => {
    notice.textContent = warning?.(clues.box.checked ? count - clued : count) ?? "";
    notice.hidden = !notice.textContent;
  };
  const step = el(
    "form",
    { class: "stack", onchange: warn },
    notice,
    ...questions(preview, kind, (choices, menu) => check({ ...upload, ...choices }, menu)),
    clued > 0 && clues.row,
    ...findings(preview, kind),
    ...count > 0 ? options : [],
    el("p", { class: "problem", "aria-live": "assertive" }),
    el(
      "div",
      { class: "actions" },
      button(tc("go back", "Back"), () => {
        showStep(form);
        pasted.focus();
      }),
      count > 0 && el("button", { class: "button primary" }, action(count)),
    ),
  );
  onSubmit(step, async () => {
    await save(kind === "words" ? { ...upload, clues: clues.box.checked } : upload);
    hasDraft = false;
    dialog.close();
    await saved();
  });
  warn();
  fill(byId("preview"), step);
  byId("preview").ariaLabel = summary(preview, kind);
  showStep(byId("preview"));
  byId(focused ?? "preview").focus();
}

/** @param {HTMLElement} shown */
function showStep(shown) {
  for (const step of [form, byId("preview")]) step.hidden = step !== shown;
  dialog.scrollTop = 0;
}
