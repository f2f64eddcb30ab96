// The Library tab: the host's own lists, which belong to no one group.

import { showActions, showChoices } from "../../groups/static/choices.js";
import { path } from "../../groups/static/current.js";
import { askForList } from "../../groups/static/list_dialog.js";
import { asTable } from "../../groups/static/list_preview.js";
import { toast } from "../../site/static/announce.js";
import { get, persist, post, request } from "../../site/static/api.js";
import { confirmAction } from "../../site/static/dialog.js";
import { byId, el } from "../../site/static/dom.js";
import { t, tc, tn } from "../../site/static/translation.js";
import { askForSet, titleField } from "./new_set.js";

/** @import { SavedList, SavedWords } from "../../groups/static/list_dialog.js" */

/** @type {import("../../groups/static/current.js").Group} */
let group;

/** @param {import("../../groups/static/current.js").Group} loaded */
export function setUpLibrary(loaded) {
  group = loaded;
  byId("new-list").onclick = () => edit();
}

export async function showLibrary() {
  const { lists } = await persist(() => get("/library"));
  showChoices(byId("saved-lists"), lists, describe, showList);
}

/** @param {SavedList} list */
function describe({ title, count }) {
  const words = el("span", { class: "hint" }, tn("{count} word", "{count} words", count));
  return [el("span", { class: "entry" }, el("strong", { dir: "auto" }, title), words)];
}

/** @param {SavedList} list */
function showList(list) {
  const load = () => get(`/library/${list.id}`);
  const goToSets = () => location.replace("#sets");
  showActions(list.title, [], [
    [t("Give as a set"), async () => askForSet(group, goToSets, await load()), "primary"],
    [tc("verb", "Edit"), async () => edit(await load())],
    [t("Delete the list"), () => remove(list), "danger"],
  ]);
}

/** @param {SavedWords} [list] Left out, a new one. */
function edit(list) {
  const title = titleField(list?.title);
  askForList({
    id: `list ${list?.id}`,
    kind: "words",
    title: list ? t("Edit your list") : t("New list"),
    text: list && asTable(list.words),
    language: list?.language ?? group.language,
    previewPath: `${path}/sets/preview`,
    fields: [title.row],
    action: (count) => tn("Keep {count} word", "Keep {count} words", count),
    save(upload) {
      const titled = { ...upload, title: title.input.value };
      return list ? request("PUT", `/library/${list.id}`, titled) : post("/library", titled);
    },
    async saved() {
      await showLibrary();
      toast(t("Saved."));
    },
  });
}

/** @param {SavedList} list */
async function remove({ id, title }) {
  const text = t("Sets that were made from it stay as they are.");
  if (!await confirmAction(t("Delete {title}?", { title }), text, t("Delete for good"))) return;
  await request("DELETE", `/library/${id}`);
  await showLibrary();
  byId("new-list").focus();
}
