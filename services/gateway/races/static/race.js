// The shapes that the API gives a race's pages, and how to say what is in them.

/** @import { Mark } from "../../wordle/static/game.js" */

/**
 * @typedef {object} Racer
 * @property {string} id
 * @property {string} name
 * @property {"waiting" | "playing" | "won" | "lost" | "resigned"} status
 * @property {Mark[][]} marks
 * @property {number | null} place
 * @property {number} found
 * @property {number} guesses
 * @property {number} seconds
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {number} length
 * @property {boolean} right_to_left
 * @property {number} attempts
 * @property {string} starts_at
 * @property {string | null} ends_at
 * @property {string | null} capitals
 * @property {string | null} meaning
 */

/**
 * @typedef {object} Options
 * @property {string} list
 * @property {string | null} group
 * @property {number | null} length
 * @property {number} rounds
 * @property {number | null} time_limit
 * @property {number} countdown
 */

/**
 * @typedef {object} Race
 * @property {string} id
 * @property {string} code
 * @property {"waiting" | "countdown" | "playing" | "between_rounds" | "finished"} status
 * @property {Options} options
 * @property {boolean} locked
 * @property {Round | null} round
 * @property {number} racer_count
 * @property {number} playing_count
 * @property {Racer[]} racers
 * @property {string | null} you
 * @property {string | null} game
 * @property {boolean} host
 * @property {boolean} may_lead
 */

/** With so little time left, the clock changes colour. */
export const HURRY_SECONDS = 10;

/** @param {Race} race */
export function yourself({ racers, you }) {
  return racers.find((racer) => racer.id === you);
}

/** @param {Race} race */
export function ranked({ racers, racer_count }) {
  const place = (/** @type {Racer} */ racer) => racer.place ?? racer_count + 1;
  return [...racers].sort((a, b) => place(a) - place(b));
}

/** @param {Race} race */
export function roundTitle({ round, options }) {
  return round && options.rounds > 1 ? `Round ${round.number} of ${options.rounds}` : "Word race";
}

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd", other: "th" };
  return place + endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];
}

/** @param {number} seconds A whole number. */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * Where the viewer stands, in a sentence; nothing if they have no place.
 * @param {Race} race
 */
export function yourPlace(race) {
  const place = yourself(race)?.place;
  if (!place) return "";
  const verb = race.status === "finished" ? "came" : "are";
  return `You ${verb} ${ordinal(place)} of ${race.racer_count}.`;
}
