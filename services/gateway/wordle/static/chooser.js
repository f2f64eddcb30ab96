// The dialog that leads to every kind of word game.

import { root } from "../../site/static/api.js";
import { isDialogOpen, showDialog } from "../../site/static/dialog.js";
import { el, fill, icon, loadStyles } from "../../site/static/dom.js";
import { preference, setPreference } from "../../site/static/preferences.js";
import { t, tc } from "../../site/static/translation.js";
import { showArchive } from "./archive.js";
import { listMenu } from "./lists.js";
import { address } from "./start.js";

const MOST_ATTEMPTS = 12;

/** @param {import("./game.js").Game} [game] */
export async function showChooser(game) {
  const [{ select, chosen }] = await Promise.all([
    listMenu(game),
    loadStyles("wordle/static/dialogs.css"),
  ]);
  if (isDialogOpen()) return;
  const length = el("select", { name: "length" });
  const attempts = el("select", { name: "attempts" });
  const counts = Array.from({ length: MOST_ATTEMPTS }, (_, index) => `${index + 1}`);
  offer(attempts, counts, preference("attempts", "6"));

  function showLengths() {
    const { lengths, daily_length } = chosen();
    const any = lengths.length > 1 && !daily_length ? [""] : [];
    const offered = [...any, ...lengths.map(String)];
    const wanted = preference("length", "");
    offer(length, offered, offered.includes(wanted) ? wanted : `${daily_length ?? ""}`);
  }

  /** @param {Record<string, string>} query */
  function go(query) {
    setPreference("list", select.value);
    location.assign(address({ ...query, list: select.value }));
  }

  /** @param {SubmitEvent} event */
  function practise(event) {
    event.preventDefault();
    setPreference("length", length.value);
    setPreference("attempts", attempts.value);
    go({ mode: "practice", length: length.value, attempts: attempts.value });
  }

  function browse() {
    dialog.close();
    showArchive(chosen());
  }

  select.addEventListener("change", showLengths);
  showLengths();
  const dialog = showDialog(
    t("Choose a game"),
    el("label", { class: "field" }, t("Language or list"), select),
    el(
      "div",
      { class: "actions" },
      el("button", { class: "button primary", onclick: () => go({}) }, t("Today’s word")),
      el("button", { class: "button", onclick: browse }, icon("calendar"), t("Past words")),
    ),
    el(
      "form",
      { class: "practice ruled", onsubmit: practise },
      el("h3", {}, tc("noun", "Practice")),
      el("label", { class: "field" }, tc("how many", "Letters"), length),
      el("label", { class: "field" }, tc("how many", "Tries"), attempts),
      el("button", { class: "button", "aria-label": t("Start practice") }, tc("verb", "Start")),
    ),
    el(
      "div",
      { class: "stack ruled" },
      el(
        "a",
        { class: "button", href: `${root}/wordle/challenges` },
        icon("letter"),
        t("Challenge a friend"),
      ),
    ),
  );
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} values
 * @param {string} selected
 */
function offer(select, values, selected) {
  const options = values.map((value) =>
    el("option", { value, selected: value === selected }, value || tc("number of letters", "Any"))
  );
  fill(select, ...options);
}
