// On a group's word, the word page names the group and leads back to its leaderboard.

import { get, persist, root } from "../../site/static/api.js";
import { dayName } from "../../site/static/dates.js";
import { el } from "../../site/static/dom.js";
import { t } from "../../site/static/translation.js";

/** @param {import("../../wordle/static/extras.js").Table} table */
export async function attach(table) {
  const path = `/groups/${table.game.group}`;
  // A game outlives its group.
  const group = await persist(() => get(path)).catch(() => null);
  if (!group) return;
  const date = table.game.date ?? group.today;
  const isUnranked = date === group.today && group.your_game?.ranked === false;
  const about = [dayName(date, group.today), isUnranked && t("not ranked")];
  table.setTitle(group.name, about.filter(Boolean).join(" · "));
  table.shareAs(group.name);
  const label = group.rankings_hidden && !group.host ? t("Your results") : t("Leaderboard");
  table.atEnd(() => el("a", { class: "button primary", href: root + path }, label));
}
