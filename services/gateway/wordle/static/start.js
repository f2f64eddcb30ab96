// From the page's address to a game, and back.

import { get, persist, post, Problem, root } from "../../site/static/api.js";
import { preference, setPreference, usualList } from "../../site/static/preferences.js";

/** @import { Alphabet, Game } from "./game.js" */

export const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * The address of a game on this page.
 * @param {Record<string, string | number>} query
 */
export function address(query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, `${value}`]);
  return `${root}/wordle?${new URLSearchParams(pairs)}`;
}

/**
 * A game's keys and letters: its own, or its list's.
 * @param {Game} game
 * @returns {Promise<Alphabet & {title?: string}>}
 */
export async function loadAlphabet({ alphabet, list }) {
  return alphabet ?? await persist(() => get(`/wordle/lists/${encodeURIComponent(list)}`));
}

/**
 * Starts or resumes the game that the address asks for.
 * @param {URLSearchParams} query
 * @returns {Promise<Game>}
 */
export async function openGame(query) {
  const { game, set, again, challenge, group, date, mode, length, attempts } = Object.fromEntries(
    query,
  );
  const list = query.get("list") ?? usualList();
  if (game) return await load(game);
  if (set) return await create({ mode: "set", set, again: Number(again) || undefined }, "normal");
  if (challenge) return await create({ mode: "challenge", challenge });
  if (group) return await create({ mode: "daily", group, date });
  try {
    if (mode === "practice") return await practise(list, length, attempts);
    return await create({ mode: "daily", list, date, timezone });
  } catch (error) {
    const code = error instanceof Problem && error.code;
    if (code === "unknown_list" && !query.has("list") && list !== "en") {
      setPreference("list", "en"); // The list that this device remembered has been removed.
      return await openGame(query);
    }
    if (code !== "unknown_timezone") throw error;
    return await create({ mode: "daily", list, date });
  }
}

/**
 * Asking again for the same kind of practice resumes it, until it ends.
 * @param {string} list
 * @param {string} [length]
 * @param {string} [attempts]
 */
async function practise(list, length, attempts) {
  const kind = [list, length, attempts].join();
  const [lastId, lastKind] = preference("practice", "").split(" ");
  if (lastKind === kind) {
    const last = await load(lastId).catch(() => null);
    if (last?.status === "playing") return last;
  }
  const game = await create({
    mode: "practice",
    list,
    length: length ? Number(length) : undefined,
    attempts: attempts ? Number(attempts) : undefined,
  });
  setPreference("practice", `${game.id} ${kind}`);
  return game;
}

/** @param {string} id */
function load(id) {
  return persist(() => get(`/wordle/games/${encodeURIComponent(id)}`));
}

/** @param {object} options */
function create(options, difficulty = preference("difficulty", "normal")) {
  return persist(() => post("/wordle/games", { ...options, difficulty }));
}
