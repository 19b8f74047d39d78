// What the shell itself says: announcements, and refusals beside the field at fault.

/** @import { Refusal } from "./types.js" */
import { keepClear } from "./scrolling.js";
import { part } from "./site.js";

/**
 * A new node each time, so that the same result twice is spoken twice.
 * @param {string} text
 */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  part("#announcer").replaceChildren(line);
}

/** @param {Element} within */
export function clearRefusals(within) {
  for (const refusal of within.querySelectorAll(".refusal")) refusal.remove();
  for (const field of within.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

/**
 * @param {Refusal} refusal
 * @param {Element} source the form or button that was used
 * @param {boolean} takeFocus
 */
export function showRefusal(refusal, source, takeFocus) {
  clearRefusals(document.body);
  const field = source.querySelector(`[name="${CSS.escape(refusal.field)}"]:not([type=hidden])`);
  const template = document.createElement("template");
  template.innerHTML = refusal.html;
  const message = /** @type {HTMLElement} */ (template.content.firstElementChild);
  message.id = "refusal";
  if (field instanceof HTMLElement) {
    (field.closest(".stepper, fieldset") ?? field.closest("label") ?? field).after(message);
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", message.id);
    field.closest("details")?.setAttribute("open", "");
    if (takeFocus) field.focus();
  } else if (source.matches("form, lantern-widget")) {
    source.append(message);
  } else {
    (source.closest(".row, .offers, .pool, footer") ?? source).after(message);
  }
  if (takeFocus) {
    message.scrollIntoView({ block: "nearest" });
    keepClear(message);
  }
  announce(refusal.text);
}

/**
 * @param {string} text
 * @returns {Refusal}
 */
export function plainRefusal(text) {
  const message = document.createElement("p");
  message.className = "refusal";
  message.textContent = text;
  return { html: message.outerHTML, field: "", text };
}
