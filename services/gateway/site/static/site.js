// What every page does: buttons that open dialogs, the settings, and the choice of language.

import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { preference, setPreference } from "./preferences.js";

const form = byId("preferences", HTMLFormElement);

function showPreferences() {
  for (const control of form.querySelectorAll("select")) {
    control.value = preference(control.name, control.value);
  }
  for (const control of form.querySelectorAll("input")) {
    if (control.name === "contrast") {
      control.checked = document.documentElement.dataset.contrast === "high";
    } else if (preference(control.name, "") === control.value) {
      control.checked = true;
    }
  }
}

form.addEventListener("change", (event) => {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (event.target);
  setPreference(name, type === "checkbox" && !checked ? "off" : value);
});

byId("languages").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const path = document.documentElement.dataset.root || "/";
  document.cookie = `parlour-language=${target.lang}; path=${path}; samesite=lax`;
  location.reload();
});

document.addEventListener("click", ({ target }) => {
  const id = target instanceof Element &&
    target.closest("[data-opens]")?.getAttribute("data-opens");
  if (id === "settings") showPreferences();
  if (id) openDialog(byId(id, HTMLDialogElement));
});
