// The host's Members tab: inviting people, and what can be done about each.

import { announce, toast } from "../../site/static/announce.js";
import { get, post, request, root } from "../../site/static/api.js";
import { bigCode, inParts, plainAddress } from "../../site/static/codes.js";
import { confirmAction, showDialog } from "../../site/static/dialog.js";
import { byId, el } from "../../site/static/dom.js";
import { ask, field, oneAtATime } from "../../site/static/forms.js";
import { linkPanel, publicUrl, warnIfLoopback } from "../../site/static/share.js";
import { follow } from "../../site/static/stream.js";
import { t, tc, tn } from "../../site/static/translation.js";
import { showActions, showChoices } from "./choices.js";
import { path, shutOut } from "./current.js";
import { bindSetting } from "./switches.js";

/** @import { Group } from "./current.js" */
/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {boolean} host
 * @property {string} standing
 * @property {boolean} has_card
 * @property {boolean} card_only
 */

/** @type {Group} */
let group;

/** @param {Group} loaded */
export function setUpMembers(loaded) {
  group = loaded;
  bindSetting(byId("open", HTMLInputElement), group, "open", () => showInvitation(group));
  byId("new-code").onclick = oneAtATime(changeCode);
  byId("address").textContent = plainAddress(publicUrl("/groups"));
  showInvitation(group);
  follow(`${path}/members/events`, showMembers, shutOut);
}

/** @param {Group} group */
function showInvitation({ name, open, code }) {
  byId("invitation").hidden = !open;
  byId("code").textContent = inParts(code ?? "");
  const title = t("Join {group}", { group: name });
  const showLink = () => showDialog(title, bigCode(code ?? ""), linkPanel(`/groups?code=${code}`));
  byId("show-link").onclick = showLink;
  warnIfLoopback(byId("loopback"), showLink);
}

async function changeCode() {
  const text = t("The old code, link and QR code stop working. Everybody who has joined stays.");
  if (await confirmAction(t("Make a new code?"), text, t("Make a new code"))) {
    showInvitation(Object.assign(group, await post(`${path}/code`)));
    announce(t("The new code is {code}.", { code: byId("code").textContent ?? "" }));
  }
}

/** @param {{members: Member[]}} state */
function showMembers({ members }) {
  const present = members.filter((member) => member.standing === "present");
  const removed = members.filter((member) => member.standing === "removed");
  byId("member-count").textContent = tn("{count} member", "{count} members", present.length);
  byId("alone").hidden = members.length > 1;
  showChoices(byId("members"), [...present, ...removed], describe, showMember);
}

/** @param {Member} member */
function describe({ name, host, standing }) {
  const note = host ? tc("member", "host") : standing === "removed" && tc("member", "removed");
  return [el("bdi", {}, name), note && el("span", { class: "badge" }, note)];
}

/** @param {Member} member */
function showMember(member) {
  if (member.standing === "removed") return offerReturn(member);
  const { name, host, has_card, card_only } = member;
  const isYou = member.id === group.you.id;
  const hasSay = !isYou && (!host || group.first_host);
  const renameThem = () => rename(member, showMembers);
  const canStepDown = isYou && !group.first_host;
  if (!hasSay && !canStepDown) return renameThem();
  showActions(name, [], [
    [t("Rename"), renameThem],
    hasSay && !card_only &&
    [t("Lost their device: give their place back"), () => givePlaceBack(member)],
    has_card && !card_only && [t("Take their class card away"), () => takeCard(member)],
    !host && !has_card && [t("Add them as another host"), () => addHost(member)],
    group.first_host && !has_card && [t("Make them the host"), () => handOver(member)],
    host && hasSay && [t("Make them an ordinary member"), () => dropHost(member)],
    canStepDown && [t("Stop being a host"), stepDown],
    hasSay && [t("Remove from the group"), () => remove(member), "danger"],
  ]);
}

/**
 * @param {{id: string, name: string, host?: boolean}} member
 * @param {(state: {members: Member[]}) => unknown} renamed
 */
export function rename({ id, name, host }, renamed) {
  const input = { name: "name", value: name, required: true, autofocus: true };
  const hint = host ? undefined : t("They will not be able to change it back.");
  ask(t("Rename"), [field(t("Nickname"), input, hint)], t("Save"), async (values) => {
    await renamed(await request("PATCH", `${path}/members/${id}`, values));
  });
}

/** @param {Member} member */
async function addHost({ id, name }) {
  const text = t(
    "{name} gets these tools too, and sees everybody’s results. You stay a host.",
    { name },
  );
  if (!await confirmAction(t("Add another host?"), text, t("Add the host"))) return;
  showMembers(await request("PUT", `${path}/hosts/${id}`));
}

/** @param {Member} member */
async function dropHost({ id, name }) {
  showMembers(await request("DELETE", `${path}/hosts/${id}`));
  toast(t("{name} is no longer a host.", { name }));
}

async function stepDown() {
  const text = t("You become an ordinary member. Only another host can undo that.");
  if (!await confirmAction(t("Stop being a host?"), text, t("Stop being a host"))) return;
  await request("DELETE", `${path}/hosts/${group.you.id}`);
  location.replace(root + path);
}

/** @param {Member} member */
async function takeCard({ id, name }) {
  const text = t(
    "The card stops working. {name} keeps their results here, and plays on their own device.",
    { name },
  );
  if (!await confirmAction(t("Take the card away?"), text, t("Take it away"))) return;
  await request("DELETE", `${path}/members/${id}/card`);
  showMembers(await get(`${path}/members`));
}

/** @param {Member} member */
async function givePlaceBack({ id, name }) {
  const { code } = await post(`${path}/members/${id}/place-code`);
  const text = t(
    "On the new device, {name} scans this, or types the code on the Groups page. It works once, for two days, so show it to nobody else.",
    { name },
  );
  const link = linkPanel(`/groups?code=${code}`);
  showDialog(t("Give a place back"), el("p", {}, text), bigCode(code), link);
}

/** @param {Member} member */
async function handOver({ id, name }) {
  const text = t("{name} gets all of these tools, and you become an ordinary member.", { name });
  if (!await confirmAction(t("Hand the group over?"), text, t("Hand over"))) return;
  await request("PUT", `${path}/host`, { member: id });
  location.replace(root + path);
}

/** @param {Member} member */
async function remove({ id, name }) {
  const text = t(
    "They come off the leaderboard, and cannot join again unless you let them. To keep them from joining as somebody new, close the group or change its code.",
  );
  if (!await confirmAction(t("Remove {name}?", { name }), text, t("Remove"))) return;
  showMembers(await request("DELETE", `${path}/members/${id}`));
}

/** @param {Member} member */
function offerReturn({ id, name }) {
  const text = el(
    "p",
    {},
    t("They can then join with the group’s code, and have their results back."),
  );
  ask(t("Let {name} back in?", { name }), [text], t("Let them back in"), async () => {
    showMembers(await post(`${path}/members/${id}/readmit`));
    toast(t("{name} can join again.", { name }));
  });
}
