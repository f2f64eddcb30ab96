// A finished game as text that gives away no letter.

import { counted } from "../../site/static/plurals.js";

const USUAL = { correct: "🟩", present: "🟨", absent: "⬜" };
const HIGH_CONTRAST = { correct: "🟧", present: "🟦", absent: "⬜" };

/** @param {import("./game.js").Game} game */
export function squares(game) {
  const colours = document.documentElement.dataset.contrast === "high" ? HIGH_CONTRAST : USUAL;
  const tries = game.status === "won" ? game.guesses.length : "X";
  const { hints } = game;
  const header = [
    "Parlour",
    game.number ?? game.mode,
    `${tries}/${game.attempts}${game.difficulty === "normal" ? "" : "*"}`,
    // Each list, and each group, numbers its own words.
    game.group ? "(group)" : game.number && game.list !== "en" && `(${game.list})`,
    hints && `💡 ${counted(hints, "hint")}`,
  ];
  const rows = game.guesses.map(({ marks }) => {
    const row = marks.map((mark) => colours[mark]);
    // Squares take the direction of the text around them, unless marks on both sides fix it.
    return game.right_to_left ? `\u200e${row.reverse().join("")}\u200e` : row.join("");
  });
  return [header.filter(Boolean).join(" "), "", ...rows].join("\n").trimEnd();
}
