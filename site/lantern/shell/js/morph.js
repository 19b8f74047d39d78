// Brings a widget up to date in place, without disturbing what the reader is in the middle of.

import { Idiomorph } from "./vendor/idiomorph.js";

// Chromium's tab crashes when idiomorph moves a <datalist> this way. Without it, as in Safari, it inserts.
Reflect.deleteProperty(Element.prototype, "moveBefore");

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLOptionElement} Control */

/**
 * @param {HTMLElement} widget
 * @param {string} html
 */
export function morph(widget, html) {
  /** Controls and disclosures that stay as the reader has them. */
  const held = new WeakSet();
  Idiomorph.morph(widget, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (old.isEqualNode(fresh)) return false;
        if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
          if (old.dataset.key === fresh.dataset.key) held.add(old);
        } else if (isControl(old) && isControl(fresh) && identity(old) === identity(fresh)) {
          if (isBeingTyped(old) && !(fresh instanceof HTMLOptionElement)) {
            // Keep pace with the template without touching the caret.
            const typed = old.value;
            old.defaultValue = fresh.defaultValue;
            if (old.value !== typed) old.value = typed;
            return false;
          }
          if (templateValue(old) === templateValue(fresh)) held.add(old);
        }
        return true;
      },
      beforeAttributeUpdated: (name, element) =>
        !(held.has(element) && ["open", "value", "checked", "selected"].includes(name)),
    },
  });
}

/**
 * @param {Node} node
 * @returns {node is Control}
 */
function isControl(node) {
  return ["INPUT", "TEXTAREA", "OPTION"].includes(node.nodeName);
}

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement | HTMLTextAreaElement}
 */
function isBeingTyped(control) {
  const isText = control.matches("textarea, input:not([type])");
  return isText && control === document.activeElement && Boolean(control.form?.dataset.live);
}

/** @param {Control} control */
function identity(control) {
  return `${control.closest("form")?.dataset.action} ${control.getAttribute("name")}`;
}

/** @param {Control} control */
function templateValue(control) {
  if (control instanceof HTMLOptionElement) return `${control.value} ${control.defaultSelected}`;
  return `${control.defaultValue} ${control.hasAttribute("checked")}`;
}
