// On a challenge, the word page says who set it.

import { get, persist, root } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { t, tc } from "../../site/static/translation.js";

/** @param {import("./extras.js").Table} table */
export async function attach(table) {
  const path = `/wordle/challenges/${table.game.challenge}`;
  // A challenge goes with its maker's data, but a game on it goes on.
  const challenge = await persist(() => get(path)).catch(() => null);
  if (challenge?.yours) {
    const link = el("a", { href: `${root}/wordle/challenges` }, t("See how everybody did."));
    table.notes.append(el("p", {}, t("You set this word."), " ", link));
  } else if (challenge?.maker) {
    table.setTitle(tc("noun", "Challenge"), t("From {name}", { name: challenge.maker }));
  }
}
