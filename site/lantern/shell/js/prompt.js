// The dialog that asks for real dice, or for a result as heard. Python draws what is in it.

/** @import { Form } from "./types.js" */
import { part } from "./site.js";

const dialog = /** @type {HTMLDialogElement} */ (part("#prompt"));

/**
 * @param {string} html
 * @param {(answer: Form) => void} onAnswer
 * @param {() => void} onCancel
 */
export function showPrompt(html, onAnswer, onCancel) {
  dialog.innerHTML = html;
  const form = part("#prompt form");
  form.onsubmit = (event) => {
    event.preventDefault();
    // One answer a question: a double tap must not run the action twice.
    if (form.dataset.answered !== undefined && !form.querySelector(".refusal")) return;
    form.dataset.answered = "";
    form.querySelector(".refusal")?.remove();
    onAnswer(formValues(form, event.submitter));
  };
  part("#prompt [data-shell=cancel]").onclick = () => dialog.close();
  dialog.onclose = () => dialog.open || onCancel();
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  // On a phone, focusing the box would raise a keyboard over the buttons that save typing.
  const tappable =
    matchMedia("(pointer: coarse)").matches && dialog.querySelector(".likely button");
  if (tappable instanceof HTMLElement) tappable.focus();
  else part("#prompt :is(input:not([type]), textarea, button)").focus();
}

/** The question has been answered. */
export function closePrompt() {
  dialog.onclose = null;
  dialog.close("answered");
}

/**
 * @param {HTMLElement} form
 * @param {HTMLElement | null} submitter
 * @returns {Form}
 */
export function formValues(form, submitter) {
  /** @type {Form} */
  const values = {};
  for (const [name, value] of new FormData(/** @type {HTMLFormElement} */ (form), submitter)) {
    values[name] = [...(values[name] ?? []), String(value)];
  }
  return values;
}
