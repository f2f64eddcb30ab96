// The log of moves. Once the game is over, it is also the way through the replay.

import { announce } from "../../site/static/announce.js";
import { byId, el } from "../../site/static/dom.js";
import { t } from "../../site/static/translation.js";
import { cellName, isOver, lastStep, sideOf } from "./game.js";
import { describeMove } from "./status.js";

/** @typedef {import("./game_session.js").GameSession} GameSession */

const list = byId("log");
const [back, forward] = [byId("step-back"), byId("step-forward")];
let scrolledTo = "";

// Turning a phone turns the log from a strip into a column.
new ResizeObserver(scrollToCurrent).observe(list);

/** @param {GameSession} session */
export function showLog(session) {
  const { game } = session;
  const over = isOver(game);
  const end = lastStep(game);
  const step = session.step ?? end;
  const go = (/** @type {number} */ count) => stepTo(session, count);

  const names = game.moves.map((cell) => cellName(game, cell));
  while (list.children.length > names.length) list.lastElementChild?.remove();
  names.forEach((name, index) => {
    const item = list.children[index] ??
      list.appendChild(el("li", { class: sideOf(index), dir: "ltr" }));
    item.textContent = name;
    item.setAttribute("aria-current", `${index === Math.min(step, names.length) - 1}`);
  });
  list.classList.toggle("replayable", over);
  list.onclick = ({ target }) => {
    const index = [...list.children].findIndex((item) => item === target);
    if (over && index >= 0) go(index + 1);
  };
  list.onkeydown = (event) => {
    const right = document.dir === "rtl" ? -1 : 1;
    const goal =
      { ArrowLeft: step - right, ArrowRight: step + right, Home: 0, End: end }[event.key];
    if (!over || goal === undefined || event.altKey) return;
    event.preventDefault();
    go(goal);
  };
  back.onclick = () => go(step - 1);
  forward.onclick = () => go(step + 1);
  back.hidden = forward.hidden = !over || !names.length;
  // Not `disabled`, which would drop the keyboard's focus at either end.
  back.setAttribute("aria-disabled", `${step === 0}`);
  forward.setAttribute("aria-disabled", `${step === end}`);

  const place = `${game.id} ${step} ${over}`;
  if (place !== scrolledTo) scrollToCurrent();
  scrolledTo = place;
}

/**
 * @param {GameSession} session
 * @param {number} count How many moves the replay is to show.
 */
export function stepTo(session, count) {
  const { game } = session;
  if (count < 0 || count > lastStep(game)) return;
  session.replay(count);
  if (count > game.moves.length) announce(t("The game ended here."));
  else if (!count) announce(t("The empty board."));
  else {
    const description = describeMove(game, count - 1);
    announce(t("Move {number}: {description}", { number: count, description }));
  }
}

function scrollToCurrent() {
  const current = list.querySelector("[aria-current=true]");
  current?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
