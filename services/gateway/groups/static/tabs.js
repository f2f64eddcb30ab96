// The tabs of a host's page. The address remembers which is open.

import { showProblem } from "../../site/static/api.js";
import { byId } from "../../site/static/dom.js";

/**
 * @param {string} usual The tab to open if the address names none.
 * @param {Record<string, () => unknown>} loaders What brings each tab up to date as it opens.
 * @returns {() => Promise<void>} Brings the open tab up to date.
 */
export function setUpTabs(usual, loaders) {
  const form = byId("tabs", HTMLFormElement);
  const tabs = /** @type {RadioNodeList} */ (form.elements.namedItem("tab"));

  async function refresh() {
    try {
      await loaders[tabs.value]?.();
    } catch (error) {
      showProblem(error);
    }
  }

  function showTab() {
    history.replaceState(null, "", `#${tabs.value}`);
    for (const panel of document.querySelectorAll("[data-tab]")) {
      panel.toggleAttribute("hidden", panel.getAttribute("data-tab") !== tabs.value);
    }
    refresh();
  }

  function followAddress() {
    tabs.value = location.hash.slice(1);
    tabs.value ||= usual;
    showTab();
  }

  form.onchange = showTab;
  addEventListener("hashchange", followAddress);
  followAddress();
  return refresh;
}
