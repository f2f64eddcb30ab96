// Where the game stands, in words: on the page, in the tab's title, and aloud.

import { announce } from "../announce.js";
import { byId } from "../dom.js";
import { cellName, isBotsTurn, isOver, isYourTurn, nameOf, sideOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./sitting.js").Sitting} Sitting */

const line = byId("status");
const title = document.title;
/** @type {{game: Game, trouble: string} | null} */
let told = null;

/**
 * @param {Sitting} sitting
 * @param {number | null} aimed
 */
export function showStatus(sitting, aimed) {
  const { game, position, step } = sitting;
  const trouble = sitting.behind ? "" : troubleOf(sitting);
  let text = trouble || standing(position);
  if (aimed !== null) text = `Tap ${cellName(game, aimed)} again to play it`;
  if (step !== null) text = `Move ${step} of ${game.moves.length}`;
  line.textContent = text;
  line.classList.toggle("thinking", step === null && !trouble && isBotsTurn(position));
  line.classList.toggle("long", text.length > 18);
  document.title = game.kind === "friend" && isYourTurn(game) ? `Your turn · ${title}` : title;
  tell(game, trouble);
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function describeMove(game, index) {
  return `${nameOf(game, sideOf(index))} played ${cellName(game, game.moves[index])}.`;
}

/** @param {Game} game */
function standing(game) {
  const { status, turn, winner } = game;
  if (status === "waiting") {
    const host = (game.players.x ?? game.players.o)?.name;
    return game.you ? "Waiting for your friend" : `${host} invites you to play`;
  }
  if (status === "drawn") return "A draw";
  if (status === "playing" && turn) {
    const name = nameOf(game, turn);
    if (isBotsTurn(game)) return `${name} is thinking`;
    return turn === game.you && game.kind !== "same_device" ? "Your turn" : `${name} to move`;
  }
  if (!winner) return "This game was called off";
  const yours = winner === game.you && game.kind !== "same_device";
  const verdict = yours ? "You win!" : `${nameOf(game, winner)} wins`;
  if (status === "won") return verdict;
  return `${nameOf(game, winner === "x" ? "o" : "x")} resigned. ${verdict}`;
}

/** @param {Sitting} sitting */
function troubleOf({ game, wait, present }) {
  if (game.status !== "playing" || !game.turn) return "";
  const name = nameOf(game, game.turn);
  if (present?.[game.turn] === false) return `${name} is away. It is their turn`;
  if (!wait) return "";
  if (wait.state === "queued") return `${name} is busy: number ${wait.place} in the queue`;
  if (wait.state === "delayed") return `${name} is delayed, and will move once the site can`;
  return wait.state === "stalled" ? `${name} could not make a move` : "";
}

/**
 * Announces what has changed since the last call, and nothing twice.
 * @param {Game} game
 * @param {string} trouble
 */
function tell(game, trouble) {
  const before = told?.game.id === game.id ? told.game : null;
  const known = before?.moves.length ?? game.moves.length;
  const news = game.moves.slice(known).map((_, offset) => describeMove(game, known + offset));
  const undone = game.moves.length < known;
  if (undone) news.push("Taken back.");
  const yoursNow = news.length > 0 && isYourTurn(game);
  if (game.status !== before?.status || yoursNow) news.push(standing(game).replace(/\w$/, "$&."));
  if (isOver(game) && game.status !== before?.status) news.push(game.celebration ?? "");
  if (before && game.rematch !== before.rematch) news.push("A rematch is waiting.");
  if (trouble && trouble !== told?.trouble) news.push(trouble);
  if (news.length) announce(news.join(" ").trim());
  told = { game, trouble };
}
