// Choosing among the kinds of word game: one board, many, or the adversary.

import { el } from "../../site/static/dom.js";
import { t, tn } from "../../site/static/translation.js";

const MANY_BOARDS = [2, 4, 8];

/**
 * A menu of kinds, set to the game's own.
 * @param {import("./game.js").Game} [game]
 */
export function kindMenu(game) {
  const first = game?.mode === "adversary" ? game.mode : `${game?.boards?.length ?? ""}`;
  const kinds = [
    ["", t("One word")],
    ...MANY_BOARDS.map((count) => [`${count}`, tn("{count} board", "{count} boards", count)]),
    ["adversary", t("Adversary")],
  ];
  const options = kinds.map(([value, name]) =>
    el("option", { value, selected: value === first }, name)
  );
  const select = el("select", { name: "kind" }, ...options);
  const chosen = () => ({
    boards: Number(select.value) || undefined,
    isAdversary: select.value === "adversary",
  });
  return { select, chosen };
}
