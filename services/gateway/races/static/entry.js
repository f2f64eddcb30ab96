// The way into a race: join one by its code, open a room, or go back to one.

import { get, persist, post, root, showProblem } from "../../site/static/api.js";
import { byId, el, fill } from "../../site/static/dom.js";
import { onSubmit } from "../../site/static/forms.js";
import { preference, setPreference, usualList } from "../../site/static/preferences.js";
import { tc } from "../../site/static/translation.js";
import { setUpOptions } from "./options.js";

/** @import { Race } from "./race.js" */

const GROUP_CODE_LENGTHS = [8, 10];
const STATES = {
  waiting: tc("a race", "Not started"),
  countdown: tc("a race", "Under way"),
  playing: tc("a race", "Under way"),
  between_rounds: tc("a race", "Under way"),
  finished: tc("a race", "Finished"),
};

const query = new URLSearchParams(location.search);

offerToJoin();
offerToOpen().catch(showProblem);
listRooms().catch(showProblem);

function offerToJoin() {
  const [code, name] = [byId("code", HTMLInputElement), byId("name", HTMLInputElement)];
  code.value ||= query.get("code") ?? "";
  name.value ||= preference("race-name", "");
  if (query.has("code")) name.focus();
  onSubmit(byId("join", HTMLFormElement), async () => {
    if (GROUP_CODE_LENGTHS.includes(code.value.replace(/[\s-]/g, "").length)) {
      return location.assign(`${root}/groups?${new URLSearchParams({ code: code.value })}`);
    }
    const { id } = await persist(() => post("/races/join", { code: code.value, name: name.value }));
    setPreference("race-name", name.value);
    location.assign(`${root}/races/${id}`);
  });
}

async function offerToOpen() {
  const form = byId("open", HTMLFormElement);
  if (form.hidden) return;
  const first = { list: usualList(), group: query.get("group") };
  const chosen = await setUpOptions(form, first);
  onSubmit(form, async () => {
    const { id } = await post("/races", chosen());
    location.assign(`${root}/races/${id}`);
  });
  form.querySelector("button")?.removeAttribute("disabled");
}

async function listRooms() {
  /** @type {{races: Race[]}} */
  const { races } = await persist(() => get("/races"));
  const links = races.map(({ id, code, status, host }) =>
    el(
      "a",
      { class: "button", href: `${root}/races/${id}` },
      el("span", { dir: "ltr", translate: "no" }, code),
      el(
        "span",
        { class: "hint" },
        [host && tc("noun", "Host"), STATES[status]].filter(Boolean).join(" · "),
      ),
    )
  );
  fill(byId("rooms"), ...links.map((link) => el("li", {}, link)));
  byId("yours").hidden = !races.length;
}
