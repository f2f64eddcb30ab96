// The review of a board game: step through it, with the coach's word on each move.

import { announce } from "../../site/static/announce.js";
import { get, persist, root } from "../../site/static/api.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { onPreference } from "../../site/static/preferences.js";
import { t, tc } from "../../site/static/translation.js";
import { Board } from "../../tictactoe/static/board.js";
import { GAMES, nameOf, pagePath, rewound, ruleOf, sideOf } from "../../tictactoe/static/game.js";
import { loadLook, lookOf } from "../../tictactoe/static/look.js";
import { saveButton } from "../../tictactoe/static/saving.js";
import { advantage } from "./advantage.js";
import { gamePath, obtain, showFailure } from "./review.js";

/** @import { Game, Side } from "../../tictactoe/static/game.js" */
/** @import { Standing } from "./advantage.js" */

/**
 * @typedef {object} Remark
 * @property {number} number
 * @property {Side} side
 * @property {number} cell
 * @property {number} better
 * @property {(keyof typeof VERDICTS)[]} verdicts
 * @property {boolean} proven
 * @property {string} comment
 */
/** @typedef {{standings: Standing[], remarks: Remark[], summary: string}} Findings */

const VERDICTS = {
  losing_move: t("The losing move"),
  missed_win: t("Missed win"),
  mistake: t("Mistake"),
};

const board = new Board(byId("board"));
const scrubber = byId("scrubber", HTMLInputElement);
/** @type {Game} */
let game;
/** @type {Findings} */
let findings = { standings: [], remarks: [], summary: "" };
let shown = 0;
let hasStepped = false;

begin().catch((error) => showFailure(error, "/tictactoe"));

async function begin() {
  const path = gamePath(GAMES);
  game = await persist(() => get(path));
  await loadLook(game);
  onPreference("board-upward", () => {
    if (findings.standings.length) showFindings();
    show(shown);
  });
  byId("about").textContent = `${tc("noun", "Review")} · ${ruleOf(game)}`;
  byId("lead").textContent = seats();
  byId("back", HTMLAnchorElement).href = root + pagePath(game);
  byId("back").after(saveButton(() => game));
  scrubber.max = `${game.moves.length}`;
  scrubber.oninput = () => stepTo(scrubber.valueAsNumber, true);
  byId("previous").onclick = () => stepTo(shown - 1);
  byId("next").onclick = () => stepTo(shown + 1);
  show(game.moves.length);

  /** @type {import("./review.js").Review & Findings} */
  const review = await obtain(path);
  findings = review;
  showFindings();
  const { remarks } = review;
  const turningPoint = remarks.find(({ verdicts }) => verdicts.includes("losing_move")) ??
    remarks[0];
  show(hasStepped ? shown : turningPoint?.number ?? shown);
}

function seats() {
  if (game.kind === "same_device" || !(game.players.x || game.players.o)) return "";
  const [name, opponent] = [nameOf(game, "x"), nameOf(game, "o")];
  if (game.you === "x") return t("You (X) against {opponent} (O).", { opponent });
  if (game.you === "o") return t("{name} (X) against you (O).", { name });
  return t("{name} (X) against {opponent} (O).", { name, opponent });
}

function showFindings() {
  const { standings, remarks, summary } = findings;
  byId("headline").textContent = summary;
  fill(byId("graph"), ...advantage(standings, remarks.map((remark) => remark.number)));
  const estimated = standings.some((standing) => !standing.proven);
  fill(
    byId("key"),
    t("Who led:"),
    el("span", { class: "solid" }, t("proven")),
    estimated && el("span", { class: "dashed" }, t("estimated")),
  );
  byId("ahead").hidden = !game.moves.length;
  fill(byId("remarks"), ...remarks.map(moment));
  byId("moments").hidden = !remarks.length;
}

/** @param {Remark} remark */
function moment({ number, verdicts, proven }) {
  const onclick = () => {
    stepTo(number);
    byId("board").scrollIntoView({ block: "nearest" });
  };
  const name = el("strong", {}, verdicts.map((verdict) => VERDICTS[verdict]).join(" · "));
  const button = el(
    "button",
    { type: "button", "data-move": number, onclick },
    el("span", {}, name, el("span", { class: "hint" }, moveName(number))),
    certainty(proven),
  );
  return el("li", {}, button);
}

/**
 * @param {number} count
 * @param {boolean} [isNamed] The control that was used says the move's name by itself.
 */
function stepTo(count, isNamed = false) {
  hasStepped = true;
  show(Math.max(0, Math.min(count, game.moves.length)));
  const outcome = shown > 0 && lookOf(game).outcome(rewound(game, shown));
  const news = [!isNamed && `${moveName(shown)}.`, outcome, byId("comment").textContent];
  announce(news.filter(Boolean).join(" "));
}

/** @param {number} count How many moves have been made. */
function show(count) {
  shown = count;
  const remark = findings.remarks.find(({ number }) => number === count);
  const standing = findings.standings[count];
  board.show(rewound(game, count));
  byId("step").textContent = moveName(count);
  scrubber.value = `${count}`;
  scrubber.setAttribute("aria-valuetext", moveName(count));
  byId("previous").ariaDisabled = `${count === 0}`;
  byId("next").ariaDisabled = `${count === game.moves.length}`;
  for (const button of byId("remarks").querySelectorAll("button")) {
    button.ariaCurrent = `${button.dataset.move === `${count}`}`;
  }
  if (remark) {
    board.suggest(remark.better);
    fill(byId("comment"), remark.comment, " ", ...advice(remark));
  } else if (standing) {
    fill(byId("comment"), outlook(standing), " ", certainty(standing.proven));
  }
}

/**
 * What followed a move may be proven while the other move is not. So the doubt is put in the
 * sentence that it concerns, and not in a badge for the whole remark.
 * @param {Remark} remark
 */
function advice({ better, proven }) {
  const cell = lookOf(game).place(game, better);
  if (proven) return [el("strong", {}, t("Better was {cell}.", { cell })), " ", certainty(true)];
  return [el("strong", {}, t("The coach would have tried {cell}.", { cell }))];
}

/** @param {number} number From 1; 0 is the empty board. */
function moveName(number) {
  if (!number) return t("The start");
  const side = sideOf(number - 1).toUpperCase();
  const cell = lookOf(game).place(game, game.moves[number - 1]);
  return t("Move {number}: {side} at {cell}", { number, side, cell });
}

/** @param {Standing} standing */
function outlook({ score, proven, best }) {
  const side = score > 0 ? "X" : "O";
  if (best === null) return score ? t("{side} has won.", { side }) : t("The game is drawn.");
  if (proven) {
    return score ? t("{side} can force a win.", { side }) : t("With best play, this is a draw.");
  }
  if (Math.abs(score) < 0.2) return t("The game looks level.");
  if (Math.abs(score) < 0.6) return t("{side} looks a little ahead.", { side });
  return t("{side} looks well ahead.", { side });
}

/** @param {boolean} proven */
function certainty(proven) {
  return el("span", { class: "badge" }, proven ? t("Proven") : tc("noun", "Estimate"));
}
