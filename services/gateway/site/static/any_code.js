// Takes a code of any kind, or a link to this site, to the place that asks what to do with it.

import { get, post, Problem, root } from "./api.js";
import { bare, plainAddress } from "./codes.js";
import { t } from "./translation.js";
import { offerToSignIn } from "../../players/static/switching.js";

/** @type {Record<string, string>} */
const PAGES = {
  race: "/races?code=",
  group: "/groups?code=",
  place: "/groups?code=",
  card: "/sign-in#",
};
/** With or without its scheme, and without the punctuation of a message around it. */
const LINK = /(?:https?:\/\/[^\s/]+|[\w-]+(?:[.:][\w-]+)+)(\/\S*\w|\/)/i;

/** @param {string} typed */
export async function follow(typed) {
  const link = LINK.exec(typed);
  if (link) return location.assign(onThisSite(link[0]));
  const { kind } = await post("/codes/preview", { code: typed });
  const code = bare(typed.normalize("NFKC")).toUpperCase();
  if (kind in PAGES) return location.assign(root + PAGES[kind] + code);
  // Asked here, since a recovery key must never be put in an address.
  const { name } = await get("/players/me");
  await offerToSignIn(code, name, () => location.replace(`${root}/`));
}

/**
 * Links are made with the site's public address, which this browser may not be using.
 * @param {string} link
 */
function onThisSite(link) {
  const rest = plainAddress(link);
  for (const home of [location.origin + root, document.documentElement.dataset.publicUrl ?? ""]) {
    const start = `${plainAddress(home)}/`.toLowerCase();
    if (rest.toLowerCase().startsWith(start)) {
      return `${location.origin}${root}/${rest.slice(start.length)}`;
    }
  }
  const detail = t("That link is for another site. Put it in your browser’s address bar.");
  throw new Problem(400, "other_site", detail);
}
