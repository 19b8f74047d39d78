// Turns clicks, submitted forms and typing into taps for Python.

/** @import { Form } from "./types.js" */
import { openPanel } from "./panels.js";
import { formValues } from "./prompt.js";
import { on } from "./site.js";
import { enqueue } from "./widgets.js";

export function startTaps() {
  on("click", "button[data-action]", (button) => {
    tap(button.closest("lantern-widget"), button.dataset.action, fieldsOf(button), button);
  });
  on("click", "button[data-tray]", (button) => {
    if (button.closest("table[data-dice] thead")) return; // `playing.js` lights its row.
    openPanel("tray");
    const tray =
      document.querySelector("#w-tray") ?? document.querySelector("main [data-type=dice]");
    const game = [button.closest("[data-game]")?.getAttribute("data-game") ?? ""];
    tap(tray, button.dataset.tray, { ...fieldsOf(button), game }, button);
  });
  on("submit", "form[data-action]", (form, event) => {
    event.preventDefault();
    tap(
      form.closest("lantern-widget"),
      form.dataset.action,
      formValues(form, event.submitter),
      form,
    );
  });
  // A link can fill in a form: "#text=3d6" runs the action that `data-fragment` names.
  addEventListener("lantern-arrived", () => {
    const part = document.querySelector("main [data-fragment]");
    const fields = [...new URLSearchParams(location.hash.slice(1))].filter(([, value]) => value);
    if (!(part instanceof HTMLElement && fields.length)) return;
    const values = Object.fromEntries(fields.map(([name, value]) => [name, [value]]));
    tap(part.closest("lantern-widget"), part.dataset.fragment, values, part, true);
  });
  on("input", "form[data-live]", (form) => {
    tap(form.closest("lantern-widget"), form.dataset.live, formValues(form, null), form, true);
  });
}

/**
 * @param {Element | null} widget
 * @param {string | undefined} action
 * @param {Form} form
 * @param {HTMLElement} source
 */
function tap(widget, action, form, source, live = false) {
  if (!(widget instanceof HTMLElement && action)) return;
  // A tap is meant for whoever was drawn around it, though it may wait until somebody else is.
  const subject = widget.contains(source) ? (widget.dataset.subject ?? "") : undefined;
  enqueue({ widget, action, form, source, live, subject });
}

/**
 * A button that stands in no form carries its fields as `data-field-NAME`.
 * @param {HTMLElement} button
 * @returns {Form}
 */
export function fieldsOf(button) {
  const prefix = "data-field-";
  const fields = [...button.attributes].filter(({ name }) => name.startsWith(prefix));
  return Object.fromEntries(fields.map(({ name, value }) => [name.slice(prefix.length), [value]]));
}
