// A group's page: today's word, the live leaderboard, and everybody's guesses.

import { post, request, root } from "../../site/static/api.js";
import { spellDate } from "../../site/static/dates.js";
import { confirmAction } from "../../site/static/dialog.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { ask, field, oneAtATime } from "../../site/static/forms.js";
import { counted } from "../../site/static/plurals.js";
import { preference, setPreference } from "../../site/static/preferences.js";
import { follow } from "../../site/static/stream.js";
import { showBoards } from "./boards.js";
import { loadGroup, path, shutOut } from "./current.js";
import { showLeaderboard } from "./leaderboard.js";
import { outcome } from "./progress.js";

/** @import { Group } from "./current.js" */

const periods = /** @type {RadioNodeList} */ (byId("periods", HTMLFormElement).elements.namedItem(
  "period",
));
/** @type {Group} */
let group;
let stopFollowing = () => {};
let midnight = 0;

begin().catch(shutOut);

async function begin() {
  await refresh();
  periods.value = preference("period", "week");
  byId("periods").onchange = () => {
    setPreference("period", periods.value);
    followLeaderboard();
  };
  byId("rename").onclick = rename;
  byId("leave").onclick = oneAtATime(leave);
  byId("content").hidden = false;
  followLeaderboard();
}

function followLeaderboard() {
  stopFollowing();
  stopFollowing = follow(`${path}/leaderboard/events?period=${periods.value}`, (board) => {
    showLeaderboard(board, group.you.id);
    refresh().catch(shutOut);
  }, shutOut);
}

async function refresh() {
  const latest = await loadGroup();
  const isSame = JSON.stringify(latest) === JSON.stringify(group);
  group = latest;
  if (!isSame) showGroup();
  showBoards(group);
  // Nothing happens on the server at midnight, so the page looks again by itself.
  clearTimeout(midnight);
  const wait = Math.max(Date.parse(group.next_word_at) - Date.now() + 1000, 30_000);
  midnight = setTimeout(followLeaderboard, wait);
}

function showGroup() {
  const host = group.host ? "you" : group.host_name;
  document.title = `${group.name} · Parlour`;
  byId("name").textContent = group.name;
  byId("about").textContent = counted(group.members, "member") +
    (host ? ` · hosted by ${host}` : "");
  byId("nickname").textContent = group.you.name;
  byId("no-host").hidden = Boolean(host);
  byId("host-tools").hidden = !group.host;
  byId("leave").hidden = group.host;
  showToday();
}

function showToday() {
  const game = group.your_game;
  const date = spellDate(group.today, { weekday: "long", day: "numeric", month: "long" });
  const time = new Date(group.next_word_at).toLocaleTimeString([], { timeStyle: "short" });
  const isOver = game && game.status !== "playing";
  const [title, action] = isOver
    ? [outcome(game), "See your board"]
    : game
    ? ["You have started today’s word", "Carry on"]
    : ["Today’s word is waiting", "Play"];
  const notes = [game?.ranked === false && "Not ranked.", isOver && `The next comes at ${time}.`];
  fill(
    byId("today"),
    el("p", { class: "eyebrow" }, date),
    el("h2", {}, title),
    game && el("p", { class: "hint" }, notes.filter(Boolean).join(" ")),
  );
  byId("play").textContent = action;
  byId("play").classList.toggle("primary", !isOver);
}

function rename() {
  const input = { name: "name", value: group.you.name, required: true, autofocus: true };
  ask("Change nickname", [field("Your nickname", input)], "Save", async ({ name }) => {
    await request("PATCH", `${path}/members/${group.you.id}`, { name });
    await refresh();
  });
}

async function leave() {
  const text = "You come off the leaderboard. If you join again, your results are still there.";
  if (!await confirmAction(`Leave ${group.name}?`, text, "Leave")) return;
  await post(`${path}/leave`);
  stopFollowing();
  location.assign(`${root}/groups`);
}
