// The end of a game: a panel in the keyboard's place, and a dialog with the whole result.

import { announce } from "../../site/static/announce.js";
import { root } from "../../site/static/api.js";
import { isDialogOpen, showDialog } from "../../site/static/dialog.js";
import { byId, el, fill, icon, loadStyles } from "../../site/static/dom.js";
import { shareText } from "../../site/static/share.js";
import { answerTiles } from "../../site/static/tiles.js";
import { t, tNodes } from "../../site/static/translation.js";
import { countdown } from "./countdown.js";
import { squares } from "./squares.js";
import { address, seriesOf } from "./start.js";
import { statisticsPanel } from "./statistics.js";

/** @import { Game } from "./game.js" */
/** @import { Letters } from "./letters.js" */
/** @typedef {((game: Game) => Node | null)[]} Links */

const PRAISE = [
  // Translators: The word was found with the first guess.
  t("First time!"),
  t("Brilliant!"),
  t("Beautifully done!"),
  t("Well played!"),
  t("Got there!"),
];

/**
 * @param {Game} game
 * @param {Letters} letters
 * @param {Links} links
 * @param {boolean} isNews The game ended just now, not before the page was opened.
 */
export async function showEnding(game, letters, links, isNews) {
  await loadStyles("wordle/static/dialogs.css");
  const open = () => showResult(game, letters, links);
  const word = game.answer && el("strong", { dir: "auto" }, revealed(game, letters));
  const sentence = word ? tNodes("The word was {word}.", { word }) : [verdict(game)];
  const panel = byId("ending");
  fill(
    panel,
    el("p", { class: "ending-word" }, ...sentence),
    nextWord(game),
    el(
      "div",
      { class: "actions" },
      el("button", { class: "button", onclick: open }, t("Result")),
      ...links.map((make) => make(game)),
      playAgain(game, "button primary"),
    ),
  );
  panel.hidden = false;
  byId("typing").hidden = true;
  if (!isNews) return;
  panel.focus();
  // A race goes on around a finished board, and a dialog would cover it.
  if (game.race) announce(verdict(game));
  else if (isDialogOpen()) announce(panel.firstElementChild?.textContent ?? "");
  else open();
}

/**
 * @param {Game} game
 * @param {Letters} letters
 * @param {Links} links
 */
function showResult(game, letters, links) {
  const isDaily = game.mode === "daily";
  const share = {
    class: isDaily ? "button primary" : "button",
    onclick: () => shareText(squares(game)),
  };
  const answer = reveal(game, letters);
  const dialog = showDialog(
    verdict(game),
    answer,
    isOwn(game) && statisticsPanel(seriesOf(game), game),
    game.mode === "challenge" && passItOn(),
    nextWord(game),
    el(
      "div",
      { class: "actions" },
      el("button", share, icon("share"), t("Share")),
      playAgain(game, isDaily ? "button" : "button primary"),
      ...links.map((make) => make(game)),
    ),
  );
  dialog.classList.add("result");
  dialog.setAttribute("aria-describedby", answer.id);
}

/** @param {Game} game */
function verdict({ status, guesses, attempts }) {
  // Translators: Said to a player who has given up.
  if (status === "resigned") return t("Another time, then");
  if (status === "lost") return t("Not this time");
  if (guesses.length === attempts && attempts > 1) return t("Just in time!");
  return PRAISE[Math.min(guesses.length, PRAISE.length) - 1];
}

/**
 * @param {Game} game
 * @param {Letters} letters
 */
function revealed({ answer, as_written }, letters) {
  return as_written ? `${answer}` : letters.upper(`${answer}`);
}

/**
 * @param {Game} game
 * @param {Letters} letters
 */
function reveal(game, letters) {
  if (!game.answer) return el("p", { id: "answer" }, t("The word is shown when the round ends."));
  const content = answerTiles(revealed(game, letters), game.meaning, game.status === "won");
  return el("div", { id: "answer", class: "answer" }, ...content);
}

function passItOn() {
  // Translators: A link, in “Whoever set this word can see how you did, under {yourName}.”
  const yourName = el("a", { href: `${root}/you` }, t("your name"));
  const seen = tNodes("Whoever set this word can see how you did, under {yourName}.", { yourName });
  return el(
    "p",
    { class: "notice" },
    ...seen,
    " ",
    el("a", { href: `${root}/wordle/challenges` }, t("Set one in return.")),
  );
}

/** @param {Game} game */
function nextWord(game) {
  if (!isOwn(game) || !game.date || !game.next_word_at) return null;
  const href = address({ list: game.list });
  if (game.is_today) return countdown(game.next_word_at, href);
  return el("p", { class: "countdown" }, el("a", { href }, t("Go to today’s word")));
}

/**
 * @param {Game} game
 * @param {string} look
 */
function playAgain(game, look) {
  if (!isOwn(game)) return null;
  const asked = game.mode === "practice" ? history.state?.practice : null;
  const { list, length, attempts } = game;
  const same = game.mode === "practice" ? { length, attempts } : null;
  const href = address(asked ?? { mode: "practice", list, ...same });
  return el("a", { class: look, href }, icon("again"), t("Play again"));
}

/** @param {Game} game */
function isOwn({ group, race }) {
  return !group && !race;
}
