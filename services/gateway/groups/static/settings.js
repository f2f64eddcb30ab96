// The host's Settings tab: the name, the zone, days off, how it plays, and deleting the group.

import { toast } from "../../site/static/announce.js";
import { Problem, request, root, showProblem } from "../../site/static/api.js";
import { DAY_MS, daysAfter, SHORT_DATE, spellDate } from "../../site/static/dates.js";
import { confirmAction } from "../../site/static/dialog.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { ask, button, field, oneAtATime, onSubmit } from "../../site/static/forms.js";
import { t, tc } from "../../site/static/translation.js";
import { path } from "./current.js";
import { adjust, bindSetting } from "./switches.js";
import { offerZones } from "./zones.js";

const LONGEST_HOLIDAY = 366;

const weekdays = [...byId("weekdays").querySelectorAll("input")];
/** @type {import("./current.js").Group} */
let group;
/** Saves go one after another, so that quick taps arrive in order. */
let saving = Promise.resolve();

/** @param {import("./current.js").Group} loaded */
export function setUpSettings(loaded) {
  group = loaded;
  byId("title", HTMLInputElement).value = group.name;
  offerZones(byId("timezone", HTMLSelectElement), group.timezone);
  onSubmit(byId("details", HTMLFormElement), save);
  byId("weekdays").onchange = saveWeekdays;
  byId("add-holiday").onclick = addHoliday;
  byId("delete").onclick = oneAtATime(deleteGroup);
  byId("stepping-down").hidden = !group.first_host;
  showWeekdays();
  showHolidays();
}

/** The Words tab can change one of these too. */
export function showSwitches() {
  bindSetting(byId("rankings-hidden", HTMLInputElement), group, "rankings_hidden");
  bindSetting(byId("any-letters", HTMLInputElement), group, "any_letters");
}

/** @param {object} changes */
async function save(changes) {
  await adjust(group, changes);
  byId("name").textContent = group.name;
  showHolidays();
  toast(t("Saved."));
}

function showWeekdays() {
  for (const box of weekdays) box.checked = group.weekdays_off.includes(Number(box.value));
}

function saveWeekdays() {
  const weekdays_off = weekdays.filter((box) => box.checked).map((box) => Number(box.value));
  saving = saving.then(() => save({ weekdays_off })).catch((error) => {
    showWeekdays();
    showProblem(error);
  });
}

function showHolidays() {
  const rows = runs(group.dates_off).map((dates) => {
    const [first, last] = [dates[0], dates[dates.length - 1]].map((date) =>
      spellDate(date, SHORT_DATE)
    );
    const name = dates.length > 1 ? tc("dates", "{first} to {last}", { first, last }) : first;
    const others = () => group.dates_off.filter((date) => !dates.includes(date));
    const remove = button(t("Remove"), async () => {
      await save({ dates_off: others() });
      byId("add-holiday").focus();
    }, "small");
    remove.ariaLabel = t("Remove {dates}", { dates: name });
    return el("li", {}, name, remove);
  });
  fill(byId("holidays"), ...rows);
}

/** @param {string[]} dates In order. */
function runs(dates) {
  /** @type {string[][]} */
  const found = [];
  for (const date of dates) {
    const last = found.at(-1);
    if (last?.at(-1) === daysAfter(date, -1)) last?.push(date);
    else found.push([date]);
  }
  return found;
}

function addHoliday() {
  const content = [
    field(t("First day"), { name: "first", type: "date", value: group.today, required: true }),
    field(t("Last day"), { name: "last", type: "date" }, t("Leave it empty for a single day.")),
  ];
  ask(t("Add a holiday"), content, t("Add"), async ({ first, last }) => {
    const length = (Date.parse(last || first) - Date.parse(first)) / DAY_MS + 1;
    if (!(length >= 1 && length <= LONGEST_HOLIDAY)) {
      throw new Problem(422, "bad_dates", t("The last day must be within a year after the first."));
    }
    const dates = Array.from({ length }, (_, n) => daysAfter(first, n));
    await save({ dates_off: [...group.dates_off, ...dates] });
  });
}

async function deleteGroup() {
  const text = t(
    "Its leaderboard, words and results go for good, for everybody. If you want to keep the results, download the spreadsheet first.",
  );
  const title = t("Delete {group}?", { group: group.name });
  if (!await confirmAction(title, text, t("Delete for good"))) return;
  await request("DELETE", path);
  location.replace(`${root}/groups`);
}
