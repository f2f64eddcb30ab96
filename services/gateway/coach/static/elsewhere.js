// The form for a word game that was played somewhere else.

import { post, root } from "../../site/static/api.js";
import { byId } from "../../site/static/dom.js";
import { onSubmit } from "../../site/static/forms.js";
import { listMenu } from "../../wordle/static/lists.js";

const { select } = await listMenu();
byId("list").replaceWith(select);
onSubmit(byId("played", HTMLFormElement), async (values) => {
  const game = await post("/wordle/games/elsewhere", values);
  location.assign(`${root}/wordle/review?game=${game.id}`);
});
byId("send", HTMLButtonElement).disabled = false;
