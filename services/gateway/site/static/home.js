// The home page. It asks the site nothing until a newcomer types a code.

import { byId } from "./dom.js";
import { onSubmit } from "./forms.js";

onSubmit(byId("any-code", HTMLFormElement), async ({ code }) => {
  await (await import("./any_code.js")).follow(code);
});
// After Back, a newcomer may have played, and a code may have made this somebody else's device.
addEventListener("pageshow", (event) => event.persisted && location.reload());
