// For the home page: your unfinished board games, those where it is your turn first.

import { root } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { t, tn } from "../../site/static/translation.js";
import { isYourTurn, pagePath, ruleOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game[]} games */
export function unfinishedGames(games) {
  if (!games.length) return null;
  games.sort((one, other) => Number(isYourTurn(other)) - Number(isYourTurn(one)));
  return el(
    "section",
    { class: "stack", "aria-labelledby": "unfinished" },
    el("h2", { id: "unfinished", class: "eyebrow" }, t("Your unfinished games")),
    el("div", { class: "columns" }, ...games.map(link)),
  );
}

/** @param {Game} game */
function link(game) {
  const moves = tn("{count} move", "{count} moves", game.moves.length);
  const progress = `${ruleOf(game)} · ${moves}`;
  return el(
    "a",
    { class: "way-in", href: root + pagePath(game) },
    el(
      "div",
      {},
      el("h3", {}, company(game), " ", el("span", { class: "badge" }, standing(game))),
      el("p", { class: "hint" }, progress),
    ),
  );
}

/** @param {Game} game */
function company({ kind, players, you }) {
  if (kind === "same_device") return t("On one device");
  const name = players[you === "x" ? "o" : "x"]?.name;
  return name ? t("With {name}", { name }) : t("With a friend");
}

/** @param {Game} game */
function standing(game) {
  if (game.status === "waiting") return t("Invitation open");
  return isYourTurn(game) ? t("Your turn") : t("Their turn");
}
