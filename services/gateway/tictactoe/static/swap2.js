// The Swap2 opening, in words for somebody who has never heard of it.

import { t } from "../../site/static/translation.js";
import { isOpening, isYou, nameOf, otherSide, sideOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Side} Side */

/** @type {Partial<import("./look.js").Look>} */
const swap2 = {
  guide(game) {
    if (game.status !== "playing" || !game.turn) return "";
    if (!isOpening(game)) return sidesTaken(game);
    return game.to_place ? placing(game, game.turn) : choosing(game, game.turn);
  },
  task({ choices, moves, to_place }) {
    if (choices.length) return t("Choose a side");
    return to_place ? t("Place {side}", { side: sideOf(moves.length).toUpperCase() }) : "";
  },
  refusal: ({ choices }) => choices.length ? t("Choose a side first.") : "",
};

export const LOOKS = { swap2 };

/**
 * @param {Game} game
 * @param {Side} seat
 */
function placing(game, seat) {
  const isOpener = seat === (game.placed_by[0] ?? seat);
  const [name, other] = [nameOf(game, seat), nameOf(game, otherSide(seat))];
  if (isYou(game, seat)) {
    return isOpener
      ? t("Place X, O and X. Your opponent then picks a side, so favour neither.")
      : t("Add O and X. Your opponent then picks a side, so favour neither.");
  }
  if (isYou(game, otherSide(seat))) {
    return isOpener
      ? t("For a fair start, {name} places three marks. Then you pick a side.", { name })
      : t("{name} adds two marks, and leaves you to pick a side.", { name });
  }
  return isOpener
    ? t("For a fair start, {name} places three marks. Then {other} picks a side.", { name, other })
    : t("{name} adds two marks, and leaves {other} to pick a side.", { name, other });
}

/**
 * @param {Game} game
 * @param {Side} seat
 */
function choosing(game, seat) {
  const name = nameOf(game, seat);
  if (!isYou(game, seat)) {
    return t("{name} picks the side that looks better. O moves next.", { name });
  }
  return game.choices.includes("place")
    ? t("For a fair start, you pick a side. O moves next. Or add two marks and let them pick.")
    : t("Take the side that looks better to you. O moves next.");
}

/** @param {Game} game Gives a sentence only until both sides have moved. */
function sidesTaken(game) {
  const taken = game.chosen.find((choice) => choice !== "place");
  if (!taken || game.moves.length > game.placed_by.length + 1) return "";
  const [side, other] = [taken.toUpperCase(), otherSide(taken).toUpperCase()];
  if (isYou(game, taken)) return t("You took {side}. From here, take turns as usual.", { side });
  if (isYou(game, otherSide(taken))) {
    return t("{name} took {side}, so you play {other}.", {
      name: nameOf(game, taken),
      side,
      other,
    });
  }
  return t("Sides are taken. From here, turns go as usual.");
}
