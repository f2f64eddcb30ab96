// On-and-off switches, and the group's settings that they stand for.

import { request, showProblem } from "../../site/static/api.js";
import { el } from "../../site/static/dom.js";
import { t } from "../../site/static/translation.js";
import { path } from "./current.js";

/** @import { Group } from "./current.js" */

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {string} [hint]
 */
export function toggle(label, checked, hint) {
  const box = el("input", { type: "checkbox", role: "switch", checked });
  const text = el("span", {}, label, hint && el("span", { class: "hint" }, hint));
  return { box, row: el("label", { class: "switch" }, text, box) };
}

/**
 * Saves some settings, and brings `group` up to date for every module that holds it.
 * @param {Group} group
 * @param {object} changes
 */
export async function adjust(group, changes) {
  Object.assign(group, await request("PATCH", path, changes));
}

/**
 * Shows a setting, and saves it as it is switched.
 * @param {HTMLInputElement} box
 * @param {Group} group
 * @param {"open" | "any_letters" | "rankings_hidden" | "picture_sign_in"} setting
 * @param {() => void} [saved]
 */
export function bindSetting(box, group, setting, saved) {
  // One after another, so that quick taps arrive in order.
  let saving = Promise.resolve();
  box.checked = Boolean(group[setting]);
  box.onchange = () => {
    const changes = { [setting]: box.checked };
    saving = saving.then(() => adjust(group, changes)).then(saved, (error) => {
      box.checked = Boolean(group[setting]);
      showProblem(error);
    });
  };
}

/**
 * For a form that saves words of the host's own. It is on until a host has chosen.
 * @param {Group} group
 */
export function offerAnyLetters(group) {
  const label = t("Accept any letters, so that misspellings are marked");
  const { box, row } = toggle(label, group.any_letters ?? true);
  async function save() {
    if (box.checked !== group.any_letters) await adjust(group, { any_letters: box.checked });
  }
  return { row, save };
}
