// The host's tools: four tabs, each looked after by a module of its own.

import { root, showProblem } from "../../site/static/api.js";
import { byId } from "../../site/static/dom.js";
import { loadGroup, path, shutOut } from "./current.js";
import { showHardWords } from "./hard_words.js";
import { setUpMembers } from "./members.js";
import { setUpOwnList } from "./own_list.js";
import { setUpPlan, showPlan } from "./plan.js";
import { setUpSettings } from "./settings.js";
import { setUpSource, showSource } from "./source.js";

const tabs = /** @type {RadioNodeList} */ (byId("tabs", HTMLFormElement).elements.namedItem("tab"));

begin().catch(shutOut);

async function begin() {
  const group = await loadGroup();
  if (!group.host) return location.replace(root + path);
  byId("name").textContent = group.name;
  setUpMembers(group);
  setUpSource(showWords);
  setUpOwnList(showWords);
  setUpPlan();
  setUpSettings(group);

  tabs.value = location.hash.slice(1);
  tabs.value ||= "members";
  byId("tabs").onchange = showTab;
  showTab();
  byId("content").hidden = false;
}

function showTab() {
  history.replaceState(null, "", `#${tabs.value}`);
  for (const panel of document.querySelectorAll("[data-tab]")) {
    panel.toggleAttribute("hidden", panel.getAttribute("data-tab") !== tabs.value);
  }
  if (tabs.value === "words") showWords().catch(showProblem);
  if (tabs.value === "results") showHardWords().catch(showProblem);
}

function showWords() {
  return Promise.all([showSource(), showPlan()]);
}
