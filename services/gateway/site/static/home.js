// The home page. It asks the site nothing until a newcomer types a code.

import { byId } from "./dom.js";
import { onSubmit } from "./forms.js";

onSubmit(byId("any-code", HTMLFormElement), async ({ code }) => {
  await (await import("./any_code.js")).follow(code);
});
