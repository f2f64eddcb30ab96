// The host's own list, from which the group's daily words are drawn.

import { toast } from "../../site/static/announce.js";
import { request } from "../../site/static/api.js";
import { t, tn } from "../../site/static/translation.js";
import { path } from "./current.js";
import { askForList } from "./list_dialog.js";
import { offerAnyLetters } from "./switches.js";

/**
 * @param {import("./current.js").Group} group
 * @param {import("./source.js").Source} source
 * @param {() => Promise<unknown>} changed
 */
export function askForOwnList(group, { own, language }, changed) {
  const anyLetters = offerAnyLetters(group);
  askForList({
    id: "own",
    kind: "words",
    title: t("Your own list"),
    text: asText(own),
    language,
    previewPath: `${path}/words/own/preview`,
    options: [anyLetters.row],
    action: (count) => tn("Use {count} word", "Use {count} words", count),
    async save(upload) {
      await anyLetters.save();
      await request("PUT", `${path}/words/own`, upload);
    },
    async saved() {
      await changed();
      toast(t("Saved. It begins with the next word that nobody has started."));
    },
  });
}

/**
 * With clues, a heading and quotes leave the reader nothing to guess when the list comes back.
 * @param {{word: string, clue: string | null}[]} entries
 */
function asText(entries) {
  if (!entries.some(({ clue }) => clue)) return entries.map(({ word }) => word).join("\n");
  const rows = entries.map(({ word, clue }) => `${word},"${(clue ?? "").replaceAll('"', '""')}"`);
  return ["word,clue", ...rows].join("\n");
}
