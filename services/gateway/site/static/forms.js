// Forms and buttons that call the API: one request at a time, and a refusal shown where it belongs.

import { showProblem } from "./api.js";
import { showDialog } from "./dialog.js";
import { el } from "./dom.js";

/** @typedef {(values: Record<string, string>) => unknown} Submit */

/**
 * What was typed stays as it is if `submit` fails.
 * @param {HTMLFormElement} form Holds a `.problem` line.
 * @param {Submit} submit
 */
export function onSubmit(form, submit) {
  const problem = form.querySelector(".problem") ?? undefined;
  const send = oneAtATime(() => {
    problem?.replaceChildren();
    return submit(Object.fromEntries([...new FormData(form)].map(([k, v]) => [k, `${v}`])));
  }, problem);
  form.onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  return form;
}

/**
 * A listener that ignores a second tap while the first is under way, and shows any refusal.
 * @param {() => unknown} action
 * @param {Element} [place] Where the refusal goes, if not in a toast.
 */
export function oneAtATime(action, place) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      showProblem(error, place);
    } finally {
      busy = false;
    }
  };
}

/**
 * A dialog with a form, which closes once `submit` has succeeded.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {string} action The label of its button.
 * @param {Submit} submit
 * @param {HTMLElement} [other] A button for doing something else instead.
 */
export function ask(title, content, action, submit, other) {
  const form = el(
    "form",
    { class: "stack", autocomplete: "off" },
    ...content,
    el("p", { class: "problem", "aria-live": "assertive" }),
    el("div", { class: "actions" }, other, el("button", { class: "button primary" }, action)),
  );
  const dialog = showDialog(title, form);
  onSubmit(form, async (values) => {
    await submit(values);
    dialog.close();
  });
  return dialog;
}

/**
 * @param {string} label
 * @param {import("./dom.js").Attributes} attributes Of its input.
 * @param {string} [hint]
 */
export function field(label, attributes, hint) {
  const input = el("input", { dir: "auto", ...attributes });
  return el("label", { class: "field" }, label, input, hint && el("span", { class: "hint" }, hint));
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [look] More classes.
 */
export function button(label, action, look = "") {
  const attributes = { class: `button ${look}`, type: "button", onclick: oneAtATime(action) };
  return el("button", attributes, label);
}
