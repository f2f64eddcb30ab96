// The dialog in which a teacher gives a set of words, to this class and any others.

import { path } from "../../groups/static/current.js";
import { askForList } from "../../groups/static/list_dialog.js";
import { asTable } from "../../groups/static/list_preview.js";
import { toggle } from "../../groups/static/switches.js";
import { toast } from "../../site/static/announce.js";
import { get, post, Problem } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { field } from "../../site/static/forms.js";
import { t, tn } from "../../site/static/translation.js";

/** @import { Group } from "../../groups/static/current.js" */

const LONGEST_TITLE = 80;

/**
 * @param {Group} group
 * @param {() => unknown} given
 * @param {import("../../groups/static/list_dialog.js").SavedWords} [list] To begin with.
 */
export async function askForSet(group, given, list) {
  /** @type {{groups: Group[]}} */
  const { groups } = await get("/groups");
  const others = otherClasses(groups.filter(({ id, host }) => host && id !== group.id));
  const title = titleField(list?.title);
  const due = inputField(t("Due date, if you like"), { type: "date", min: group.today, dir: null });
  const aloud = toggle(
    t("Read each word aloud"),
    false,
    t("The word is then sent to the pupil’s device, where a determined pupil could find it."),
  );
  const keep = toggle(t("Keep in my library"), false);
  let news = t("The set is ready for your pupils.");
  askForList({
    id: `set ${list?.id}`,
    kind: "words",
    title: t("New set"),
    text: list && asTable(list.words),
    language: list?.language ?? group.language,
    previewPath: `${path}/sets/preview`,
    fields: [title.row, due.row],
    options: [aloud.row, others.row, !list && keep.row],
    onLibrary: (chosen) => title.input.value ||= chosen.title,
    warning: (unclued) => unclued && !aloud.box.checked ? mustGuess(unclued) : "",
    action: () => t("Give the set"),
    async save(upload) {
      const titled = { ...upload, title: title.input.value };
      await post(`${path}/sets`, {
        ...titled,
        due: due.input.value || null,
        read_aloud: aloud.box.checked,
        also: others.chosen(),
      });
      if (!keep.box.checked) return;
      // The dialog must close even so, or trying again would give the set twice.
      await post("/library", titled).catch((error) => {
        if (!(error instanceof Problem)) throw error;
        news = t("The set is ready, but is not in your library. {reason}", {
          reason: error.message,
        });
      });
    },
    async saved() {
      await given();
      toast(news);
    },
  });
}

/** @param {string} [value] */
export function titleField(value) {
  return inputField(t("Title"), { value, required: true, maxlength: LONGEST_TITLE });
}

/**
 * @param {string} label
 * @param {import("../../site/static/dom.js").Attributes} attributes
 */
function inputField(label, attributes) {
  const row = field(label, attributes);
  return { row, input: /** @type {HTMLInputElement} */ (row.control) };
}

/** @param {Group[]} groups */
function otherClasses(groups) {
  const boxes = groups.map(({ id }) => el("input", { type: "checkbox", value: id }));
  const ticks = groups.map(({ name }, index) =>
    el("label", { class: "tick" }, boxes[index], el("bdi", {}, name))
  );
  const legend = el("legend", {}, t("Give it also to"));
  return {
    row: groups.length > 0 && el("fieldset", { class: "field" }, legend, ...ticks),
    chosen: () => boxes.filter((box) => box.checked).map((box) => box.value),
  };
}

/** @param {number} count */
function mustGuess(count) {
  return tn(
    "{count} word has no clue, so pupils will have to guess it. Add a clue, or have it read aloud.",
    "{count} words have no clue, so pupils will have to guess them. Add clues, or have them read aloud.",
    count,
  );
}
