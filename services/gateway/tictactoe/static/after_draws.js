// Good play always draws on 3×3. After a few draws there, the page offers a variant.

import { announce } from "../../site/static/announce.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { button } from "../../site/static/forms.js";
import { preference, setPreference } from "../../site/static/preferences.js";
import { t } from "../../site/static/translation.js";
import { botOf, shapeOf } from "./game.js";
import { PRESETS } from "./presets.js";

const DRAWS = 3;
const OFFERS = [
  ["3x3x3 vanishing", t("Another draw! Try a board that never fills up.")],
  ["9x9x3 ultimate", t("Another draw! Try nine boards at once.")],
  ["6x7x4 gravity", t("Another draw! Try marks that fall.")],
];

/**
 * @param {import("./game.js").Game} game Has just been drawn.
 * @param {(request: object) => Promise<void>} start
 */
export function noteDraw(game, start) {
  const draws = (Number(preference("board-draws", "")) || 0) + 1;
  setPreference("board-draws", `${draws}`);
  if (draws < DRAWS) return;
  const [key, sentence] = OFFERS[(draws - DRAWS) % OFFERS.length];
  const shape = shapeOf(key);
  const company = { opponent: botOf(game) || "friend", same_device: game.kind === "same_device" };
  const name = PRESETS.find((preset) => preset.key === key)?.name ?? "";
  const accept = button(name, () => start({ ...shape, ...company, first: "me" }), "small primary");
  fill(byId("offer"), el("span", {}, sentence), accept);
  announce(`${sentence} ${name}.`);
}
