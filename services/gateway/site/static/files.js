// A file that somebody has chosen, as the API takes it.

import { Problem } from "./api.js";
import { t } from "./translation.js";

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Problem(422, "unreadable", t("That file cannot be read.")));
    reader.readAsDataURL(file);
  });
}
