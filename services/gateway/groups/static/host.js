// The host's tools: four tabs, each looked after by a module of its own.

import { root } from "../../site/static/api.js";
import { byId } from "../../site/static/dom.js";
import { setUpChat, showChat } from "./chat.js";
import { loadGroup, path, shutOut } from "./current.js";
import { showHardWords } from "./hard_words.js";
import { setUpMembers } from "./members.js";
import { setUpPlan, showPlan } from "./plan.js";
import { setUpSettings, showSwitches } from "./settings.js";
import { setUpSource, showSource } from "./source.js";
import { setUpTabs } from "./tabs.js";

begin().catch(shutOut);

async function begin() {
  const group = await loadGroup();
  if (!group.host) return location.replace(root + path);
  byId("name").textContent = group.name;
  byId("to-class").hidden = !group.classroom;
  byId("for-teachers").hidden = group.classroom;
  setUpMembers(group);
  setUpSource(group, showWords);
  setUpPlan(group);
  setUpSettings(group);
  setUpChat(group);
  setUpTabs("members", { words: showWords, results: showHardWords, settings: showSettings });
  byId("content").hidden = false;
}

function showWords() {
  return Promise.all([showSource(), showPlan()]);
}

async function showSettings() {
  showSwitches();
  await showChat();
  if (new URLSearchParams(location.search).get("show") === "chat") byId("chat").scrollIntoView();
}
