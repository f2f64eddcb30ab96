// On a device that is signed in with a card: whose it is, and the way out for the next child.

import { get, persist, post, root, showProblem } from "../../site/static/api.js";
import { byId } from "../../site/static/dom.js";
import { t } from "../../site/static/translation.js";

byId("not-you").onclick = () => signOut().catch(showProblem);
// Back must not show one child's page to the next.
addEventListener("pageshow", (event) => event.persisted && location.reload());
showName().catch(showProblem);

async function showName() {
  const { groups: [group] } = await persist(() => get("/groups"));
  if (!group) return;
  byId("who-name").textContent = group.you.name;
  byId("not-you").textContent = t("Not {name}?", { name: group.you.name });
}

async function signOut() {
  await post("/players/me/sign-out", { devices: "this" });
  location.assign(`${root}/sign-in`);
}
