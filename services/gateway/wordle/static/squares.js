// A finished game as text that gives away no letter.

import { tc, tn } from "../../site/static/translation.js";

const USUAL = { correct: "🟩", present: "🟨", absent: "⬜" };
const HIGH_CONTRAST = { correct: "🟧", present: "🟦", absent: "⬜" };
/** @type {Record<string, string>} */
const MODES = {
  practice: tc("shared result", "practice"),
  challenge: tc("shared result", "challenge"),
  race: tc("shared result", "race"),
};

/** @param {import("./game.js").Game} game */
export function squares(game) {
  const colours = document.documentElement.dataset.contrast === "high" ? HIGH_CONTRAST : USUAL;
  const tries = game.status === "won" ? game.guesses.length : "X";
  const { hints } = game;
  const header = [
    "Parlour",
    game.number ?? MODES[game.mode],
    `${tries}/${game.attempts}${game.difficulty === "normal" ? "" : "*"}`,
    // Each list, and each group, numbers its own words.
    game.group
      ? tc("shared result", "(group)")
      : game.number && game.list !== "en" && `(${game.list})`,
    hints && "💡 " + tn("{count} hint", "{count} hints", hints),
  ];
  const rows = game.guesses.map(({ marks }) => {
    const row = marks.map((mark) => colours[mark]);
    if (game.right_to_left) row.reverse();
    // Squares take the direction of the text around them, unless marks on both sides fix it.
    return game.right_to_left || document.dir === "rtl"
      ? `\u200e${row.join("")}\u200e`
      : row.join("");
  });
  return [header.filter(Boolean).join(" "), "", ...rows].join("\n").trimEnd();
}
