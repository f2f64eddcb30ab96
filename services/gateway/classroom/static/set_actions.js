// What a host can do from a set's results: make another of its missed words, change or delete it.

import { get, persist, post, request, root } from "../../site/static/api.js";
import { confirmAction } from "../../site/static/dialog.js";
import { el } from "../../site/static/dom.js";
import { ask, field } from "../../site/static/forms.js";
import { t, tc, tn } from "../../site/static/translation.js";
import { path } from "../../groups/static/current.js";
import { asTable } from "../../groups/static/list_preview.js";
import { toggle } from "../../groups/static/switches.js";
import { spelling } from "./results_grid.js";

/**
 * @typedef {object} WordSet
 * @property {string} id
 * @property {"homework" | "race"} kind
 * @property {string} title
 * @property {string} language
 * @property {number} count
 * @property {string} made
 * @property {string | null} due
 * @property {boolean} read_aloud
 * @property {number} done
 * @property {[number: number, word: string][]} missed
 * @property {{word: string, clue: string | null}[]} [words]
 */

const LONGEST_TITLE = 80;

/**
 * @param {string} id
 * @returns {Promise<WordSet>}
 */
export function loadSet(id) {
  return persist(() => get(`${path}/sets/${encodeURIComponent(id)}`));
}

/**
 * @param {string} id
 * @param {import("./grid_cells.js").HardWord[]} missed
 */
export async function askMissedSet(id, missed) {
  // A race gains a word with each round.
  const { title, words = [], language, read_aloud } = await loadSet(id);
  const clues = new Map(words.map(({ word, clue }) => [word, clue]));
  const boxes = missed.map(({ word, missedBy }, place) =>
    el(
      "label",
      { class: "tick" },
      el("input", { type: "checkbox", name: `word-${place}`, checked: true }),
      spelling(word),
      el("span", { class: "hint" }, tn("{count} pupil", "{count} pupils", missedBy.size)),
    )
  );
  // The marks that set a value apart on a right-to-left page are no part of a title.
  const suggestion = t("Missed words: {title}", { title }).replace(/[\u2068\u2069]/g, "");
  const content = [
    ...titleAndDate([...suggestion].slice(0, LONGEST_TITLE).join(""), null),
    el("fieldset", { class: "field" }, el("legend", {}, tc("word list", "Words")), ...boxes),
  ];
  const action = t("Give the set");
  const dialog = ask(t("Make a set of the missed words"), content, action, async (values) => {
    const ticked = missed.filter((_, place) => values[`word-${place}`])
      .map(({ word }) => ({ word, clue: clues.get(word) ?? null }));
    const given = await post(`${path}/sets`, {
      title: values.title,
      due: values.due || null,
      text: asTable(ticked),
      language,
      read_aloud,
    });
    location.assign(`${root}${path}/sets/${given.id}`);
  });
  dialog.onchange = () => {
    const advice = dialog.querySelector(":checked") ? "" : t("Tick at least one word.");
    boxes[0].querySelector("input")?.setCustomValidity(advice);
  };
}

/**
 * @param {WordSet} set
 * @param {(changed: WordSet) => void} show
 */
export function askChanges(set, show) {
  const [title, due] = titleAndDate(set.title, set.due);
  const aloud = toggle(
    t("Read each word aloud"),
    set.read_aloud,
    t("The word is then sent to the pupil’s device, where a determined pupil could find it."),
  );
  const content = set.kind === "race" ? [title] : [title, due, aloud.row];
  ask(t("Change this set"), content, t("Save"), async ({ title, due }) => {
    const changes = { title, due: due || null, read_aloud: aloud.box.checked };
    show(await request("PATCH", `${path}/sets/${set.id}`, changes));
  });
}

/**
 * @param {WordSet} set
 * @param {() => void} stopFollowing
 */
export async function askToDelete(set, stopFollowing) {
  const title = t("Delete {title}?", { title: set.title });
  const text = t("Its words and everybody’s results go with it. This cannot be undone.");
  if (!await confirmAction(title, text, t("Delete for good"))) return;
  await request("DELETE", `${path}/sets/${set.id}`);
  stopFollowing();
  location.replace(`${root}${path}/class#sets`);
}

/**
 * @param {string} title
 * @param {string | null} due
 */
function titleAndDate(title, due) {
  return [
    field(t("Title"), { name: "title", value: title, required: true }),
    field(t("Due date, if you like"), { name: "due", type: "date", value: due, dir: null }),
  ];
}
