// What people in a room can do. Nothing here draws a result: the stream brings every change.

import { post, request, root, showProblem } from "../../site/static/api.js";
import { bigCode } from "../../site/static/codes.js";
import { confirmAction, openDialog, showDialog } from "../../site/static/dialog.js";
import { byId, el } from "../../site/static/dom.js";
import { ask, button, field, onSubmit } from "../../site/static/forms.js";
import { linkPanel, warnIfLoopback } from "../../site/static/share.js";
import { t, tn } from "../../site/static/translation.js";

/** @import { Race, Racer } from "./race.js" */

const REST_MS = 1000;
const LEADS = {
  waiting: t("Start the race"),
  countdown: t("End the round"),
  playing: t("End the round"),
  between_rounds: t("Next round"),
  finished: t("Race again"),
};

/**
 * The one button that moves the race on.
 * @param {Race} race
 * @param {Race} [before]
 */
export function showLead(race, before) {
  const lead = byId("lead", HTMLButtonElement);
  const ends = race.status === "playing" || race.status === "countdown";
  const isIdle = race.status === "countdown" || (!ends && !race.racer_count);
  if (before?.status === "playing" && !ends) {
    // A finger on its way to "End the round" must not sweep the results away.
    lead.classList.add("resting");
    setTimeout(() => lead.classList.remove("resting"), REST_MS);
  }
  lead.hidden = !race.may_lead;
  lead.textContent = LEADS[race.status];
  lead.classList.toggle("primary", !ends);
  // Not `disabled`, which would lose the focus that lets a host run a race with one key.
  lead.ariaDisabled = `${isIdle}`;
  lead.onclick = isIdle ? null : () => (ends ? endRound(race) : start(race)).catch(showUnlessLate);
}

/**
 * The row of lesser things to do, which a projector does not have.
 * @param {Race} race
 */
export function showTools(race) {
  const lock = byId("lock", HTMLInputElement);
  lock.checked = race.locked;
  lock.onchange = () =>
    request("PATCH", `/races/${race.id}`, { locked: lock.checked }).catch((error) => {
      lock.checked = race.locked;
      showProblem(error);
    });
  byId("invite").onclick = () => invite(race);
  byId("join").hidden = race.you !== null;
  byId("leave").hidden = race.you === null;
  byId("leave").onclick = () => leave(race).catch(showProblem);
  byId("change").hidden = !race.host || !["waiting", "finished"].includes(race.status);
  byId("change").onclick = () => changeOptions(race).catch(showProblem);
}

/** @param {Race} race */
export function warnOfLoopback(race) {
  warnIfLoopback(byId("loopback"), () => invite(race));
}

/**
 * A racer's name as a button, with which the host renames or removes them.
 * @param {string} raceId
 * @param {Racer} racer
 */
export function nameButton(raceId, racer) {
  const onclick = () => editRacer(`/races/${raceId}/racers/${racer.id}`, racer.name);
  const title = t("Rename or remove {name}", { name: racer.name });
  return el("button", { class: "racer-name", dir: "auto", title, onclick }, racer.name);
}

/** @param {Race} race */
function start(race) {
  return post(`/races/${race.id}/start`);
}

/** @param {Race} race */
async function endRound(race) {
  const text = tn(
    "{count} racer is still playing, and will miss this word.",
    "{count} racers are still playing, and will miss this word.",
    race.playing_count,
  );
  if (await confirmAction(t("End the round?"), text, t("End it now"))) {
    await post(`/races/${race.id}/end`);
  }
}

/**
 * A second tap, or a round that ended by itself meanwhile, has still had the wished-for effect.
 * @param {{code?: string}} error
 */
function showUnlessLate(error) {
  if (error.code !== "round_running" && error.code !== "no_round") showProblem(error);
}

/** @param {Race} race */
function invite({ code }) {
  showDialog(t("Invite racers"), bigCode(code), linkPanel(`/races?code=${code}`));
}

/** @param {Race} race */
async function leave(race) {
  const text = race.group
    ? t("You can join again from your class’s page.")
    : t("You can come back with its code.");
  if (!await confirmAction(t("Leave the race?"), text, t("Leave"))) return;
  await request("DELETE", `/races/${race.id}/racers/${race.you}`);
  if (!race.host) location.assign(root + (race.group ? `/groups/${race.group}` : "/races"));
}

/** @param {Race} race */
async function changeOptions(race) {
  const [dialog, form] = [
    byId("options", HTMLDialogElement),
    byId("options-form", HTMLFormElement),
  ];
  const chosen = await (await import("./options.js")).setUpOptions(form, race.options, race.group);
  onSubmit(form, async () => {
    await request("PUT", `/races/${race.id}/options`, chosen());
    dialog.close();
  });
  openDialog(dialog);
}

/**
 * @param {string} path
 * @param {string} name
 */
function editRacer(path, name) {
  const input = field(t("Name"), { name: "name", value: name, dir: "auto", required: true });
  const hint = el("p", { class: "hint" }, t("A racer who is removed cannot join this room again."));
  const remove = button(t("Remove"), async () => {
    await request("DELETE", path);
    dialog.close();
  }, "danger");
  const rename = (/** @type {object} */ values) => request("PATCH", path, values);
  const dialog = ask(t("Rename or remove"), [input, hint], t("Rename"), rename, remove);
}
