// A pupil's way in: their card, scanned or typed; or their name and two pictures.

import { announce } from "../../site/static/announce.js";
import { get, persist, post, Problem, root, showProblem } from "../../site/static/api.js";
import { bare, inParts, isCard } from "../../site/static/codes.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { onSubmit } from "../../site/static/forms.js";
import { preference, setPreference, usualList } from "../../site/static/preferences.js";
import { t } from "../../site/static/translation.js";
import { askToSwitch, isPupil } from "../../players/static/switching.js";

/** @typedef {{id: string, name: string}} Pupil */
/** @typedef {{id: string, sign: string, name: string}} Picture */

const box = byId("code", HTMLInputElement);
/** Whether this device has nobody of its own to lose, or has agreed to. */
let maySwitch = isPupil;

onSubmit(byId("card", HTMLFormElement), ({ code }) => greet(code));
box.onchange = () => isCard(box.value) && (box.value = inParts(bare(box.value)));
for (const button of document.querySelectorAll("[data-to-card]")) {
  button.addEventListener("click", () => {
    box.value = "";
    show("card");
  });
}
byId("to-names").onclick = byId("other-name").onclick = () => show("names");
// Scanning the next card while this page is open changes only the fragment.
addEventListener("hashchange", () => isCard(location.hash) && begin());
begin();

async function begin() {
  const card = isCard(location.hash) && bare(location.hash);
  const asked = new URLSearchParams(location.search).get("class");
  const classCode = asked ?? preference("class", "");
  // The next child at this device must not find the card in its history.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    if (card) await greet(card);
    else if (classCode) await offerNames(classCode);
    else show("card");
  } catch (error) {
    show("card");
    if (card || asked) showProblem(error, byId("card-problem"));
    else if (error instanceof Problem && error.status !== 429) setPreference("class", "");
  }
}

/** @param {string} id */
function show(id) {
  for (const step of byId("steps").children) step.toggleAttribute("hidden", step.id !== id);
  byId(id).querySelector(".problem")?.replaceChildren();
  (id === "card" ? box : byId(id).querySelector("h1"))?.focus();
}

/** @param {string} code */
async function greet(code) {
  if (!isCard(code)) {
    throw new Problem(
      400,
      "not_a_card",
      t("A card has 9 letters and numbers. Look at yours again."),
    );
  }
  const { name } = await persist(() => post("/players/sign-in/preview", { code }));
  byId("greeting").textContent = t("Hello, {name}", { name });
  onSubmit(byId("hello", HTMLFormElement), () => enter(name, "/players/sign-in", { code }));
  show("hello");
}

/** @param {string} code The class's. */
async function offerNames(code) {
  /** @type {{name: string, pupils: Pupil[], pictures: Picture[]}} */
  const { name, pupils, pictures } = await persist(() => post("/players/sign-in/class", { code }));
  setPreference("class", code);
  const nameButton = (/** @type {Pupil} */ pupil) => {
    const onclick = () => offerPictures(code, pupil, pictures);
    return el("button", { class: "button", dir: "auto", onclick }, pupil.name);
  };
  byId("class-name").textContent = name;
  fill(byId("pupils"), ...pupils.map(nameButton));
  byId("no-pupils").hidden = pupils.length > 0;
  byId("newcomer").setAttribute("href", `${root}/groups?${new URLSearchParams({ code, new: "" })}`);
  byId("to-names").hidden = false;
  show("names");
}

/**
 * @param {string} code
 * @param {Pupil} pupil
 * @param {Picture[]} pictures
 */
function offerPictures(code, { id: member, name }, pictures) {
  const problem = byId("pictures-problem");
  /** @type {Picture[]} */
  let chosen = [];

  /** @param {Picture[]} latest */
  function hold(latest) {
    chosen = latest;
    fill(byId("first"), chosen[0]?.sign);
    fill(byId("second"), chosen[1]?.sign);
    byId("undo").ariaDisabled = `${chosen.length !== 1}`;
  }

  /** @param {Picture} picture */
  async function tap(picture) {
    // A double tap must not use up a try: nobody has the same picture twice.
    if (chosen.length === 2 || chosen.includes(picture)) return;
    hold([...chosen, picture]);
    if (chosen.length === 1) return announce(t("Now tap your second picture."));
    // Not sooner, or the pictures would move between the two taps.
    fill(problem);
    try {
      const body = { code, member, pictures: chosen.map(({ id }) => id) };
      if (await enter(name, "/players/sign-in/pictures", body)) return;
    } catch (error) {
      const isLocked = error instanceof Problem && error.code === "pictures_locked";
      if (isLocked) show("card");
      showProblem(error, isLocked ? byId("card-problem") : problem);
    }
    hold([]);
  }

  const choice = (/** @type {Picture} */ picture) => {
    const attributes = { class: "button", "aria-label": picture.name, onclick: () => tap(picture) };
    return el("button", attributes, picture.sign);
  };
  byId("pupil").textContent = t("Hello, {name}", { name });
  byId("undo").onclick = () => chosen.length === 1 && hold([]);
  fill(byId("choices"), ...pictures.map(choice));
  hold([]);
  show("pictures");
}

/**
 * Signs in and leaves for the class's page, unless the device's owner thinks better of it.
 * @param {string} name
 * @param {string} path
 * @param {object} body
 */
async function enter(name, path, body) {
  maySwitch ||= await ownerAgrees(name);
  if (!maySwitch) return false;
  await post(path, body);
  const { groups: [group] } = await persist(() => get("/groups"));
  location.replace(`${root}/groups${group ? `/${group.id}` : ""}`);
  return true;
}

/**
 * A teacher who tries a card on their own phone would lose their class, and a parent their streak.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
async function ownerAgrees(name) {
  const { groups: [group] } = await persist(() => get("/groups"));
  if (!group && !await hasResults()) return true;
  const former = group ? group.you.name : (await persist(() => get("/players/me"))).name;
  return new Promise((resolve) => {
    const dialog = askToSwitch(name, former, () => resolve(true));
    dialog.addEventListener("close", () => resolve(false));
  });
}

/** Of daily words or board games. A visitor who has only looked around has nothing to lose. */
async function hasResults() {
  const query = new URLSearchParams({ list: usualList() });
  const [words, { records }] = await Promise.all([
    // The list may have been removed; then it is safer to ask.
    persist(() => get(`/wordle/statistics?${query}`)).catch(() => null),
    persist(() => get("/tictactoe/records?variant=all")),
  ]);
  return words?.played !== 0 || records.length > 0;
}
