// The dialog that leads to every kind of word game.

import { root } from "../../site/static/api.js";
import { isDialogOpen, showDialog } from "../../site/static/dialog.js";
import { el, fill, icon, loadStyles } from "../../site/static/dom.js";
import { preference, setPreference } from "../../site/static/preferences.js";
import { t, tc } from "../../site/static/translation.js";
import { showArchive } from "./archive.js";
import { kindMenu } from "./kinds.js";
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
  const kind = kindMenu(game);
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

  function showKind() {
    const { boards, isAdversary } = kind.chosen();
    today.textContent = boards ? t("Today’s words") : t("Today’s word");
    daily.hidden = heading.hidden = isAdversary;
    about.hidden = !isAdversary;
    tries.hidden = isAdversary || Boolean(boards);
    start.classList.toggle("primary", isAdversary);
    start.setAttribute("aria-label", isAdversary ? tc("verb", "Start") : t("Start practice"));
  }

  /** @param {import("./start.js").Query} query */
  function go(query) {
    setPreference("list", select.value);
    location.assign(address({ ...query, boards: kind.chosen().boards, list: select.value }));
  }

  /** @param {SubmitEvent} event */
  function practise(event) {
    event.preventDefault();
    setPreference("length", length.value);
    setPreference("attempts", attempts.value);
    const mode = kind.chosen().isAdversary ? "adversary" : "practice";
    go({ mode, length: length.value, attempts: tries.hidden ? null : attempts.value });
  }

  function browse() {
    dialog.close();
    showArchive(chosen(), kind.chosen().boards);
  }

  const today = el("button", { class: "button primary", onclick: () => go({}) });
  const past = el(
    "button",
    { class: "button", onclick: browse },
    icon("calendar"),
    t("Past words"),
  );
  const daily = el("div", { class: "actions" }, today, past);
  const about = el(
    "p",
    {},
    t("The adversary keeps changing its word, but never lies. Corner it in few guesses."),
  );
  const heading = el("h3", {}, tc("noun", "Practice"));
  const tries = el("label", { class: "field" }, tc("how many", "Tries"), attempts);
  const start = el("button", { class: "button" }, tc("verb", "Start"));
  select.addEventListener("change", showLengths);
  kind.select.addEventListener("change", showKind);
  showLengths();
  showKind();
  const dialog = showDialog(
    t("Choose a game"),
    el(
      "div",
      { class: "menus" },
      el("label", { class: "field" }, t("Kind of game"), kind.select),
      el("label", { class: "field" }, t("Language or list"), select),
    ),
    daily,
    about,
    el(
      "form",
      { class: "practice ruled", onsubmit: practise },
      heading,
      el("label", { class: "field" }, tc("how many", "Letters"), length),
      tries,
      start,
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
      el(
        "a",
        { class: "hint aside-link", href: `${root}/wordle/review` },
        t("Review a game played elsewhere"),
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
