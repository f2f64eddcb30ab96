// Sending a form to the API.

import { showProblem } from "../api.js";

/**
 * Runs `action` when the form is sent, once at a time, and shows a refusal in its `.problem`.
 * @param {HTMLFormElement} form
 * @param {() => Promise<unknown>} action
 */
export function onSubmit(form, action) {
  const problem = form.querySelector(".problem") ?? undefined;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    problem?.replaceChildren();
    await action().catch((error) => showProblem(error, problem));
    form.ariaBusy = null;
  };
}
