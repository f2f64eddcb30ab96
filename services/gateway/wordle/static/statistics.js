// A player's record on one list, daily apart from practice.

import { get, persist, showProblem } from "../../site/static/api.js";
import { figures, guessChart } from "../../site/static/chart.js";
import { isDialogOpen, showDialog } from "../../site/static/dialog.js";
import { el, fill, loadStyles } from "../../site/static/dom.js";
import { spellNumber, t, tc } from "../../site/static/translation.js";
import { historyPanel } from "./history.js";
import { listMenu } from "./lists.js";
import { timezone } from "./start.js";

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} won
 * @property {number} hinted
 * @property {number} streak
 * @property {number} best_streak
 * @property {number[]} wins_by_guesses Wins in one guess, in two, and so on.
 */

const MODES = {
  daily: tc("kind of game", "Daily"),
  practice: tc("noun", "Practice"),
  challenge: t("Challenges"),
};

/** @param {Game} [game] */
export async function showStatistics(game) {
  const [{ select }] = await Promise.all([listMenu(game), loadStyles("wordle/static/dialogs.css")]);
  if (isDialogOpen()) return;
  const first = game && game.mode in MODES ? game.mode : "daily";
  const modes = Object.entries(MODES).map(([value, label]) => {
    const input = el("input", { type: "radio", name: "mode", value, checked: value === first });
    return el("label", {}, input, label);
  });
  select.setAttribute("aria-label", t("Language or list"));
  const kinds = el(
    "div",
    { class: "segmented", role: "group", "aria-label": t("Games") },
    ...modes,
  );
  const form = el("form", { class: "filters", onchange: show }, kinds, select);
  const body = el("div", { class: "stack" });

  function show() {
    const mode = `${new FormData(form).get("mode")}`;
    const isCounted = game?.list === select.value && game.mode === mode && !game.group;
    const panel = statisticsPanel(select.value, mode, isCounted ? game : undefined);
    fill(body, panel, historyPanel(select.value, mode));
  }

  show();
  showDialog(t("Statistics"), form, body);
}

/**
 * Figures and a chart, which fill themselves in.
 * @param {string} list
 * @param {string} mode
 * @param {Game} [game] Once it has ended, its bar is marked.
 */
export function statisticsPanel(list, mode, game) {
  const panel = el("div", { class: "statistics" });
  const query = new URLSearchParams({ list, mode, timezone });
  persist(() => get(`/wordle/statistics?${query}`))
    .then((statistics) => fill(panel, ...describe(statistics, game)))
    .catch((error) => showProblem(error, panel));
  return panel;
}

/**
 * @param {Statistics} statistics
 * @param {Game} [game]
 */
function describe({ played, won, hinted, streak, best_streak, wins_by_guesses }, game) {
  const isLost = game?.status === "lost" || game?.status === "resigned";
  const wonIn = game?.status === "won" ? game.guesses.length : 0;
  const marked = isLost ? wins_by_guesses.length : wonIn - 1;
  return [
    figures([
      [t("Played"), played],
      [t("Win rate"), played ? spellNumber(won / played, { style: "percent" }) : "–"],
      [t("Streak"), streak],
      [t("Best streak"), best_streak],
    ]),
    el("h3", { class: "eyebrow" }, t("Guesses needed")),
    // Translators: Follows a number of games, and means that they include the game just played.
    guessChart(wins_by_guesses, played - won, marked, t("with this one")),
    hinted > 0 &&
    el("p", { class: "hint" }, t("Played with hints: {hinted} of {played}.", { hinted, played })),
  ];
}
