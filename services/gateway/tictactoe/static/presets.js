// The games that the chooser offers: a name, the rules in two lines, and a picture of each.

import { byId, el, fill, svg } from "../../site/static/dom.js";
import { t, tc } from "../../site/static/translation.js";
import { ruleOf, shapeKey } from "./game.js";
import { lookOf } from "./look.js";

/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {string} key As `shapeKey` gives, with the opening that is offered first.
 * @property {string} rules
 * @property {string} [more] The rest of the rules, for the page's help.
 * @property {string} sketch Rows of cells. `x` and `o` are marks, faint if capital; `#` is a board.
 * @property {string} [stroke] A path over the sketch, in which a cell is 1 wide.
 */

export const SWAP2 = t(
  "One player places three marks, and the other picks a side. So neither starts ahead.",
);

/** @type {Preset[]} */
export const PRESETS = [
  {
    name: tc("board", "Classic"),
    key: "3x3x3",
    rules: t("3×3. Three in a row wins: across, down or on a diagonal."),
    sketch: "x-o/-x-/o-x",
  },
  {
    name: tc("variant", "Ultimate"),
    key: "9x9x3 ultimate",
    rules: t("Win three small boards in a row. The cell that you pick sends them to that board."),
    more: t("If that board is won or full, they may play in any other. A full one is nobody’s."),
    sketch: "x##/#o#/##x",
  },
  {
    name: tc("variant", "Gravity"),
    key: "6x7x4 gravity",
    rules: t("Choose a column, and your mark falls to the bottom. Four in a row wins."),
    sketch: "--x-/----/-o--/oxxo",
    stroke: "M2.5 1.2V2.6M2.2 2.3L2.5 2.6L2.8 2.3",
  },
  {
    name: tc("variant", "Vanishing"),
    key: "3x3x3 vanishing",
    rules: t("Three in a row wins, but you keep only three marks: a fourth takes your oldest."),
    more: t("It goes before lines are judged. After 60 moves, the game is a draw."),
    sketch: "X-o/ox-/xO-",
  },
  {
    name: tc("variant", "Misère"),
    key: "3x3x3 misere",
    rules: t("Three in a row loses. Leave them no choice but to complete a line."),
    sketch: "o--/xxx/-o-",
    stroke: "M.15 1.5H2.85",
  },
  {
    name: tc("board", "Square"),
    key: "4x4x4",
    rules: t("4×4. Four in a row wins. With best play it is a draw."),
    sketch: "x--o/-xo-/--x-/o---",
  },
  {
    name: t("Five in a row"),
    key: "15x15x5",
    rules: t(
      "15×15. Five or more in a row wins. Between strong players, X wins unless Swap2 is on.",
    ),
    sketch: "----x/-o-x-/-oxo-/-xo--/x----",
  },
  {
    name: tc("variant", "Exact five"),
    key: "15x15x5 exact swap2",
    rules: t(
      "15×15. Exactly five wins, and six does not. With Swap2, it is the fair tournament game.",
    ),
    sketch: "--o--/-o-o-/xxxxx/--o--/-----",
    stroke: "M.1 1.9V3.1M4.9 1.9V3.1",
  },
  {
    name: tc("board", "Custom"),
    key: "custom",
    rules: t("Any board up to 20×20, and any line from three to six. Many favour whoever starts."),
    sketch: "---/---/---",
    stroke: "M1.5 1.2V1.8M1.2 1.5H1.8",
  },
];

/** @param {import("./game.js").Shape} shape Gives its preset, whatever the opening, if it has one. */
export function presetOf(shape) {
  const plain = shapeKey({ ...shape, opening: null });
  return PRESETS.find(({ key }) => key.replace(" swap2", "") === plain);
}

/** @param {import("./game.js").Game} game Heads the page's help with what is special about it. */
export function explain(game) {
  const { rules, more } = presetOf(game) ?? { rules: lookOf(game).rule(game) };
  const isPlain = game.variant === "free";
  const text = [!isPlain && rules, more, game.opening && SWAP2].filter(Boolean).join(" ");
  byId("help-plain").hidden = !isPlain;
  fill(byId("help-variant"), el("b", {}, ruleOf(game)), el("br"), text);
  byId("help-variant").hidden = !text;
}

/** @param {Preset} preset */
export function picture({ sketch, stroke }) {
  const rows = sketch.split("/");
  const side = rows.length;
  const ruling = rows.slice(1).map((_, line) => `M${line + 1} 0V${side}M0 ${line + 1}H${side}`);
  const marks = rows.flatMap((row, y) =>
    [...row].map((sign, x) => {
      const mark = sign.toLowerCase();
      const d = {
        x: `M${x + 0.25} ${y + 0.25} l.5 .5m0-.5l-.5 .5`,
        o: `M${x + 0.2} ${y + 0.5} a.3 .3 0 0 0 .6 0a.3 .3 0 0 0-.6 0`,
        "#": `M${x + 0.4} ${y + 0.2} v.6m.2 0v-.6m.2 .2h-.6m0 .2h.6`,
      }[mark];
      return d &&
        svg("path", { class: mark === "#" ? "ruling" : mark, d, opacity: mark === sign ? 1 : 0.3 });
    })
  );
  return svg(
    "svg",
    { class: "sketch", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" },
    svg("path", { class: "ruling", d: ruling.join("") }),
    ...marks,
    stroke && svg("path", { d: stroke }),
  );
}
