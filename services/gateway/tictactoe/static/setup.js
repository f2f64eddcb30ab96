// The dialog that starts a game: with whom, on what board, and who begins.

import { openDialog } from "../../site/static/dialog.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { onSubmit } from "../../site/static/forms.js";
import { preference, setPreference } from "../../site/static/preferences.js";
import { t } from "../../site/static/translation.js";
import { botOf, shapeKey, sideOf } from "./game.js";
import { opponent, record } from "./roster.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {"bot" | "friend" | "arena"} Company */

const NUMBERS = /** @type {const} */ (["rows", "columns", "in_a_row"]);

const dialog = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const problem = byId("setup-problem");

/** @param {string} name */
function field(name) {
  return /** @type {RadioNodeList | HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * @param {Game} game The one on the page, whose choices are offered again.
 * @param {(request: object) => Promise<void>} start Closes the dialog if it succeeds.
 * @param {Company} [company]
 * @param {number[]} [moves] A position of `game` to play on from.
 */
export function setUp(game, start, company, moves) {
  field("company").value = company ?? (game.kind === "same_device" ? "friend" : game.kind);
  field("opponent").value = botOf(game);
  if (game.kind === "same_device") field("where").value = "here";
  field("board").value = "custom";
  field("board").value = shapeKey(game);
  NUMBERS.forEach((name) => field(name).value = `${game[name]}`);
  field("first").value = preference("board-first", "random");
  if (moves) field("side").value = (game.kind === "bot" && game.you) || sideOf(moves.length);
  byId("setup-title").textContent = moves?.length
    ? t("Play on from move {number}", { number: moves.length })
    : t("New game");

  form.oninput = () => showChoices(Boolean(moves));
  onSubmit(form, async () => {
    await start(request(moves));
    setPreference("board-first", field("first").value);
  });
  showChoices(Boolean(moves));
  openDialog(dialog);
}

/**
 * Shows the fields whose `data-when` lists only things that hold.
 * @param {boolean} playingOn
 */
function showChoices(playingOn) {
  const company = field("company").value;
  const twoSeats = company === "bot" || (company === "friend" && field("where").value === "link");
  const facts = [company, field("board").value, playingOn ? "on" : "fresh", twoSeats && "seated"];
  for (const part of form.querySelectorAll("fieldset")) {
    const needs = part.dataset.when?.split(" ") ?? [];
    part.disabled = part.hidden = !needs.every((need) => facts.includes(need));
  }
  const id = field("opponent").value;
  const { name = "", title = "", character } = opponent(id) ?? {};
  const yours = record(id, shape());
  // Translators: an opponent, as in "Boris the cautious".
  byId("setup-name").textContent = t("{name} {title}", { name, title });
  const note = yours && t("You: {record}.", { record: yours });
  fill(byId("setup-character"), el("bdi", {}, character), " ", note);
  problem.textContent = "";
}

function shape() {
  const named = field("board").value;
  const texts = named === "custom" ? NUMBERS.map((name) => field(name).value) : named.split("x");
  const [rows, columns, in_a_row] = texts.map(Number);
  return { rows, columns, in_a_row };
}

/** @param {number[]} [moves] */
function request(moves) {
  const asSide = field("side").value === "x" ? "me" : "opponent";
  const common = { ...shape(), moves, first: moves ? asSide : field("first").value };
  switch (field("company").value) {
    case "friend":
      return { ...common, opponent: "friend", same_device: field("where").value === "here" };
    case "arena":
      return { ...common, first: "me", stand_in: field("x").value, opponent: field("o").value };
    default:
      return { ...common, opponent: field("opponent").value };
  }
}
