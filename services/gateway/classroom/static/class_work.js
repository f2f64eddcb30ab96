// The top of a class's page, for a pupil: a race to join, what is due, and what is finished.

import { get, persist, post, root, showProblem } from "../../site/static/api.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { button } from "../../site/static/forms.js";
import { keepInStep } from "../../site/static/live_lists.js";
import { t, tc, tn } from "../../site/static/translation.js";
import { path } from "../../groups/static/current.js";
import { practiseLink, score, setAddress, standing } from "./homework.js";

/** @import { Group } from "../../groups/static/current.js" */
/** @import { Homework } from "./homework.js" */

/** The end of a race does not change the group, so an announcement is checked now and then. */
const RACE_CHECK_MS = 20_000;
const NO_DATE = "9999";

const place = byId("class-work");
const announced = el("div", { "aria-live": "polite" });
const due = el("div", { class: "stack" });
const nothingDue = el("p", { class: "muted" }, t("Nothing is due. Play today’s word!"));
const summary = el("summary");
const finished = el("div", { class: "stack" });
const folded = el("details", {}, summary, finished);

/** @type {Group} */
let group;
let lookedAt = "";
let looks = 0;
let raceCheck = 0;

fill(place, announced, due, nothingDue, folded);
// Words may have been played meanwhile, in another tab or before Back.
document.addEventListener("visibilitychange", () => document.hidden || look().catch(showProblem));

/**
 * @param {Group} latest
 * @param {number} [version] The group's, which grows when a set is given or a race opens.
 */
export async function showClassWork(latest, version) {
  group = latest;
  const state = [version, group.today, group.host].join();
  if (state === lookedAt) return;
  lookedAt = state;
  await look();
}

async function look() {
  if (group.host) return void (place.hidden = true);
  const turn = ++looks;
  const [{ race }, { sets }] = await persist(() =>
    Promise.all([get(`${path}/race`), get(`${path}/sets`)])
  );
  if (turn !== looks) return;
  keepInStep(announced, race ? [race] : [], ({ joined }) => joined, raceCard);
  showSets(sets, Boolean(race));
  place.hidden = false;
  clearTimeout(raceCheck);
  if (race) raceCheck = setTimeout(() => look().catch(showProblem), RACE_CHECK_MS);
}

/** @param {{id: string, code: string, joined: boolean}} race */
function raceCard({ id, code, joined }) {
  async function join() {
    await persist(() => post("/races/join", { code }));
    location.assign(`${root}/races/${id}`);
  }
  const action = button(joined ? t("Back to the race") : t("Join"), join, "primary");
  return card(t("Your class is racing!"), "", action);
}

/**
 * @param {Homework[]} sets Latest first.
 * @param {boolean} isRacing
 */
function showSets(sets, isRacing) {
  const over = sets.filter(({ done, count }) => done === count);
  const open = sets.filter(({ done, count }) => done < count)
    .sort((a, b) => (a.due ?? NO_DATE).localeCompare(b.due ?? NO_DATE));
  const leads = (/** @type {Homework} */ set) => !isRacing && set === open[0];
  keepInStep(due, open, (set) => [set, leads(set), group.today], (set) => dueCard(set, leads(set)));
  keepInStep(
    finished,
    over,
    (set) => set,
    (set) => card(set.title, score(set), practiseLink(set, "button")),
  );
  due.hidden = !open.length;
  nothingDue.hidden = open.length > 0 || isRacing;
  folded.hidden = !over.length;
  summary.textContent = tn("{count} finished set", "{count} finished sets", over.length);
}

/**
 * @param {Homework} set
 * @param {boolean} isFirst
 */
function dueCard(set, isFirst) {
  const link = { class: isFirst ? "button primary" : "button", href: setAddress(set.id) };
  const action = el("a", link, set.done ? t("Carry on") : tc("verb", "Start"));
  return card(set.title, standing(set, group.today), action);
}

/**
 * @param {string} title
 * @param {string} details
 * @param {HTMLElement | null} action
 */
function card(title, details, action) {
  const about = details !== "" && el("p", { class: "hint" }, details);
  const heading = el("div", { class: "heading" }, el("h2", {}, el("bdi", {}, title)), about);
  return el("div", { class: "card today" }, heading, action);
}
