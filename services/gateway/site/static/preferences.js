// Choices kept on this device. Where storage is blocked they last until the page is left.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @param {string} fallback
 */
export function preference(name, fallback) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`parlour.${name}`) ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPreference(name, value) {
  try {
    localStorage.setItem(`parlour.${name}`, value);
  } catch {
    unsaved.set(name, value);
  }
  dispatchEvent(new CustomEvent("preference", { detail: { name, value } }));
}

/**
 * Calls `listener` whenever this page changes the preference.
 * @param {string} name
 * @param {(value: string) => void} listener
 */
export function onPreference(name, listener) {
  addEventListener("preference", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (detail.name === name) listener(detail.value);
  });
}

/** The word list that this device last chose; for a newcomer, the one in their language. */
export function usualList() {
  const first = preference("played", "") ? "en" : document.documentElement.dataset.firstList;
  return preference("list", first ?? "en");
}
