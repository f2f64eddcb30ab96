// A long list that shows its first few items until it is asked for the rest.

import { button } from "../../site/static/forms.js";
import { t } from "../../site/static/translation.js";

/**
 * results.css does the hiding, so the list's items can change meanwhile.
 * @param {HTMLElement} list
 */
export function abridge(list) {
  const more = button(t("Show them all"), () => {
    list.classList.remove("abridged");
    more.remove();
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
  });
  list.classList.add("abridged");
  list.after(more);
}
