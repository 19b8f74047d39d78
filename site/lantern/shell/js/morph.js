// Brings a widget up to date in place, without disturbing what the reader is in the middle of.

/** @import { Drawing } from "./types.js" */
import { applyFilters } from "./controls.js";
import { applyDrafts, fieldFinder } from "./drafts.js";
import { measureDock } from "./scrolling.js";
import { Idiomorph } from "./vendor/idiomorph.js";

// Chromium's tab crashes when idiomorph moves a <datalist> this way. Without it, as in Safari, it inserts.
Reflect.deleteProperty(Element.prototype, "moveBefore");

/**
 * @param {HTMLElement} widget
 * @param {Drawing} drawing
 */
export function show(widget, { html, watch, subject }) {
  const active = document.activeElement;
  const typing = isText(active) && widget.contains(active) ? active : null;
  const findField = typing && fieldFinder(widget, typing);
  const [start, end] = [typing?.selectionStart ?? 0, typing?.selectionEnd ?? 0];

  morph(widget, html, typing);
  Object.assign(widget.dataset, { watch: watch.join(" "), subject });
  const field = findField?.() ?? null;
  applyDrafts(widget, field === typing && typing?.form?.dataset.live ? typing : null);
  applyFilters(widget);
  measureDock(widget);

  if (!isText(field)) return;
  if (field !== document.activeElement) field.focus({ preventScroll: true });
  if (field.selectionStart !== start) field.setSelectionRange(start, end);
}

/**
 * @param {HTMLElement} widget
 * @param {string} html
 * @param {HTMLInputElement | HTMLTextAreaElement | null} typing
 */
function morph(widget, html, typing) {
  /** Disclosures that stay as the reader has them. */
  const held = new WeakSet();
  Idiomorph.morph(widget, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (old.isEqualNode(fresh)) return false;
        if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
          if (old.dataset.key === fresh.dataset.key) held.add(old);
        } else if (old === typing && isText(fresh) && typing.name === fresh.name) {
          // Keep pace with the template without touching the caret.
          const typed = typing.value;
          Object.assign(typing, { defaultValue: fresh.defaultValue, inert: false });
          if (typing.value !== typed) typing.value = typed;
          return false;
        }
        return true;
      },
      beforeAttributeUpdated: (name, element) => !(name === "open" && held.has(element)),
    },
  });
}

/**
 * @param {Node | null} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
function isText(node) {
  return node instanceof Element && node.matches("textarea, input:not([type])");
}
