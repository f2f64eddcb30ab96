// The review of a word game.

import { get, persist } from "../../site/static/api.js";
import { figures, guessChart } from "../../site/static/chart.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { guessTiles } from "../../site/static/tiles.js";
import { spellNumber, t, tc, tn } from "../../site/static/translation.js";
import { Letters } from "../../wordle/static/letters.js";
import { address, loadAlphabet } from "../../wordle/static/start.js";
import { guessCard } from "./guess_card.js";
import { narrowing } from "./narrowing.js";
import { gamePath, obtain, showFailure } from "./review.js";

/** @import { Game } from "../../wordle/static/game.js" */
/** @import { Row } from "./guess_card.js" */
/** @typedef {{won_in: number[], unsolved: number}} Others */

/**
 * @typedef {object} Findings
 * @property {import("./guess_card.js").GuessReview[]} guesses
 * @property {number} candidates
 * @property {Row[]} coach_game
 * @property {Others | null} others
 */
/** @typedef {import("./review.js").Review & Findings} WordReview */

/** @type {Record<string, string>} */
const MODES = {
  daily: tc("kind of game", "Daily"),
  practice: tc("noun", "Practice"),
  challenge: tc("noun", "Challenge"),
  race: tc("noun", "Race"),
};
/** @type {Record<string, string>} */
const DIFFICULTIES = { hard: tc("difficulty", "Hard"), strict: tc("difficulty", "Strict") };

begin().catch((error) => showFailure(error, "/wordle"));

async function begin() {
  const path = gamePath("/wordle/games");
  /** @type {Game} */
  const game = await persist(() => get(path));
  const letters = new Letters(await loadAlphabet(game));
  showHeading(game, letters);

  /** @param {WordReview} review */
  function showSoFar({ guesses, others }) {
    if (others) showOthers(game, others);
    const list = byId("guesses");
    // Against no other word at all, skill and luck would mean nothing.
    if (!guesses.length || guesses[0].before === 1) return;
    byId("by-guess").hidden = false;
    for (let turn = list.children.length; turn < guesses.length; turn++) {
      list.append(guessCard(guesses[turn], turn, letters));
    }
  }

  const review = await obtain(path, showSoFar);
  showSoFar(review);
  if (review.candidates === 1) {
    byId("lead").textContent = t(
      "The coach knows no other word like this one, so it has nothing to weigh your guesses against.",
    );
  } else {
    byId("lead").textContent = lead(game, review);
    showOverview(review, letters);
  }
}

/**
 * @param {Game} game
 * @param {Letters} letters
 */
function showHeading(game, letters) {
  const { mode, number, difficulty, hints, answer, status, guesses } = game;
  const about = [
    tc("noun", "Review"),
    number ? t("Daily word {number}", { number: `${number}` }) : MODES[mode],
    DIFFICULTIES[difficulty],
    hints && tn("{count} hint", "{count} hints", hints),
  ];
  byId("about").textContent = about.filter(Boolean).join(" · ");
  const word = letters.upper(answer ?? "");
  if (word) {
    byId("headline").textContent = status === "won"
      // Translators: the word was found in this many guesses.
      ? tn("{word} in {count}", "{word} in {count}", guesses.length, { word })
      : t("The word was {word}", { word });
  }
  byId("review").style.setProperty("--length", `${game.length}`);
  byId("back", HTMLAnchorElement).href = address({ game: game.id });
}

/**
 * @param {Game} game
 * @param {WordReview} review
 */
function lead({ status, guesses }, { coach_game }) {
  const took = coach_game.length;
  if (!isWon(coach_game)) {
    return status === "won"
      ? t("You found a word that beat the coach.")
      : t("It beat the coach as well.");
  }
  if (status !== "won") {
    // Translators: {count} is a number of guesses, as in "The coach took {count}."
    return tn("The coach found it in {count}.", "The coach found it in {count}.", took);
  }
  if (guesses.length < took) {
    return tn(
      "You beat the coach, who took {count}.",
      "You beat the coach, who took {count}.",
      took,
    );
  }
  if (guesses.length === took) return t("You matched the coach.");
  return tn("The coach took {count}.", "The coach took {count}.", took);
}

/**
 * @param {WordReview} review
 * @param {Letters} letters
 */
function showOverview({ guesses, coach_game, candidates }, letters) {
  const skill = mean(guesses.map((guess) => guess.skill));
  const luck = mean(guesses.filter((guess) => guess.before > 1).map((guess) => guess.luck));
  fill(byId("figures"), figures([[t("Your skill"), skill], [t("Your luck"), luck]]));
  byId("figures").hidden = !guesses.length;

  /**
   * @param {string} name
   * @param {Row[]} rows
   */
  const side = (name, rows) =>
    el(
      "div",
      {},
      el("h2", { class: "eyebrow" }, name),
      ...rows.map((row) => guessTiles(row, letters.upper(row.word))),
      !rows.length && el("p", { class: "hint" }, t("No guesses")),
    );
  fill(byId("duel"), side(t("You"), guesses), side(t("The coach"), coach_game));

  /** @param {Row[]} rows */
  const line = (rows) => ({
    left: [candidates, ...rows.map((row) => row.after)],
    won: isWon(rows),
  });
  fill(byId("chart"), ...narrowing(line(guesses), line(coach_game)));
  byId("side-by-side").hidden = byId("narrowing").hidden = false;
}

/**
 * @param {Game} game
 * @param {Others} others
 */
function showOthers({ status, guesses }, { won_in, unsolved }) {
  const counts = [...won_in, unsolved];
  const yours = status === "won" ? guesses.length - 1 : won_in.length;
  const total = sum(counts);
  byId("everybody").hidden = false;
  if (!total) {
    return fill(
      byId("others"),
      el("p", { class: "muted" }, t("You are the first to finish this word.")),
    );
  }
  const percent = (/** @type {number} */ count) => spellNumber(count / total, { style: "percent" });
  const solved = sum(won_in);
  const average = sum(won_in.map((count, index) => count * (index + 1))) / solved;
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  fill(
    byId("others"),
    figures([
      [t("Played"), spellNumber(total)],
      [t("Solved"), percent(solved)],
      [t("Average"), solved ? spellNumber(average, tenths) : "–"],
      // Translators: under the share of players who did worse than you.
      [t("You beat"), percent(sum(counts.slice(yours + 1)))],
    ]),
    guessChart(won_in, unsolved, yours, t("the same as you")),
  );
}

/** @param {Row[]} rows */
function isWon(rows) {
  return rows.at(-1)?.marks.every((mark) => mark === "correct") ?? false;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** @param {number[]} numbers */
function mean(numbers) {
  return Math.round(sum(numbers) / (numbers.length || 1));
}
