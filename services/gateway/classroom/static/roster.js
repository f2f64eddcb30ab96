// The Pupils tab: adding a class list, and each pupil's card.

import { showActions, showChoices } from "../../groups/static/choices.js";
import { path } from "../../groups/static/current.js";
import { askForList } from "../../groups/static/list_dialog.js";
import { rename } from "../../groups/static/members.js";
import { bindSetting } from "../../groups/static/switches.js";
import { toast } from "../../site/static/announce.js";
import { get, persist, post, request, root, showProblem } from "../../site/static/api.js";
import { bigCode } from "../../site/static/codes.js";
import { confirmAction, isDialogOpen, showDialog } from "../../site/static/dialog.js";
import { byId, el } from "../../site/static/dom.js";
import { linkPanel } from "../../site/static/share.js";
import { t, tc, tn } from "../../site/static/translation.js";

/**
 * @typedef {object} Pupil
 * @property {string} id
 * @property {string} name
 * @property {string | null} card
 * @property {string[]} pictures
 * @property {boolean} locked
 */

/** @param {import("../../groups/static/current.js").Group} group */
export function setUpRoster(group) {
  const offerLink = () => {
    byId("class-link").hidden = !group.picture_sign_in;
  };
  bindSetting(byId("picture-sign-in", HTMLInputElement), group, "picture_sign_in", offerLink);
  offerLink();
  byId("class-link").onclick = () =>
    showDialog(t("Class link"), linkPanel(`/sign-in?class=${group.code}`));
  byId("add-pupils").onclick = addPupils;
}

export async function showRoster() {
  /** @type {{members: Pupil[]}} */
  const { members } = await persist(() => get(`${path}/roster`));
  const hasCards = members.some(({ card }) => card);
  byId("next-step").textContent = hasCards ? t("How pupils sign in") : t("Begin with your pupils");
  byId("next-step-text").textContent = hasCards
    ? t("Each scans their card, or types its code, on any device.")
    : t("Paste their names or choose a spreadsheet. Each gets a card to sign in with.");
  byId("add-pupils").classList.toggle("primary", !hasCards);
  for (const id of ["print-cards", "print-poster", "by-pictures"]) byId(id).hidden = !hasCards;
  byId("roster").hidden = members.length === 0;
  byId("pupil-count").textContent = tn("{count} pupil", "{count} pupils", members.length);
  showChoices(byId("pupil-list"), members, describe, ({ id }) => showPupil(id).catch(showProblem));
  return members;
}

function addPupils() {
  askForList({
    id: "roster",
    kind: "names",
    title: t("Add pupils"),
    previewPath: `${path}/roster/preview`,
    action: (count) => tn("Add {count} pupil", "Add {count} pupils", count),
    save: (upload) => post(`${path}/roster`, upload),
    async saved() {
      await showRoster();
      toast(t("Added. Now print their cards."));
    },
  });
}

/** @param {Pupil} pupil */
function describe({ name, card, locked }) {
  const note = card ? locked && tc("pupil", "locked out") : tc("pupil", "no card");
  return [el("bdi", {}, name), note && el("span", { class: "badge" }, note)];
}

/**
 * Looks again first: a pupil may have been locked out since the list was drawn.
 * @param {string} id
 */
async function showPupil(id) {
  const pupil = (await showRoster()).find((each) => each.id === id);
  if (!pupil || isDialogOpen()) return;
  const { name, card, locked } = pupil;
  /** @type {(label: string, page: string) => HTMLElement} */
  const link = (label, page) => el("a", { class: "button", href: root + path + page }, label);
  const content = [
    card ? bigCode(card) : el("p", { class: "muted" }, t("They have no card yet.")),
    card && secretPictures(pupil),
    locked && el("p", { class: "notice" }, t("Too many wrong pictures. Their card still works.")),
    link(t("Their results"), `/pupils/${id}`),
    card && link(t("Print this card"), `/print/cards?member=${id}`),
  ];
  showActions(name, content, [
    locked && [t("Unlock their pictures"), () => unlock(pupil), "primary"],
    card
      ? [t("Replace a lost card"), () => replaceCard(pupil)]
      : [t("Give them a card"), () => giveCard(pupil), "primary"],
    [t("Rename"), () => rename(pupil, showRoster)],
    [t("Remove with all their data"), () => erase(pupil), "danger"],
  ]);
}

/** @param {Pupil} pupil */
function secretPictures({ pictures }) {
  const { content } = byId("pictures", HTMLTemplateElement);
  const items = pictures.map((key) =>
    content.querySelector(`[data-picture="${key}"]`)?.cloneNode(true)
  );
  const label = t("Their two pictures, in order");
  return el("ol", { class: "secret-pictures", "aria-label": label }, ...items);
}

/** @param {Pupil} pupil */
async function giveCard({ id }) {
  await post(`${path}/members/${id}/card`);
  await showPupil(id);
}

/** @param {Pupil} pupil */
async function replaceCard(pupil) {
  const text = t(
    "{name} gets a new code and new pictures, and keeps their results. Whoever used the old card is signed out.",
    { name: pupil.name },
  );
  if (await confirmAction(t("Replace the card?"), text, t("Replace it"))) await giveCard(pupil);
}

/** @param {Pupil} pupil */
async function unlock({ id, name }) {
  await post(`${path}/members/${id}/unlock`);
  await showRoster();
  toast(t("{name} can try their pictures again.", { name }));
}

/** @param {Pupil} pupil */
async function erase({ id, name }) {
  const text = t(
    "Their name, card, guesses and results in this class go for good, with everything else that they played using the card.",
  );
  if (!await confirmAction(t("Remove {name}?", { name }), text, t("Delete for good"))) return;
  await request("DELETE", `${path}/members/${id}/data`);
  await showRoster();
  byId("add-pupils").focus();
}
