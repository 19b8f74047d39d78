// Where the focus goes after a redraw or a turn of the page.

import { keepClear } from "./scrolling.js";
import { on } from "./site.js";

/** Where the reader last was in each widget, outside its result. @type {WeakMap<Element, Element>} */
const places = new WeakMap();

export function startFocus() {
  on("focusin", "lantern-widget", (widget, { target }) => {
    if (target instanceof HTMLElement && !target.closest(".dock")) places.set(widget, target);
    // The browser scrolls after this event, and knows nothing of what floats.
    requestAnimationFrame(followFocus);
  });
}

/** For somebody who is typing, or at a keyboard. A tapped button does not move the page. */
export function followFocus() {
  const focused = document.activeElement;
  if (!focused?.matches("main :focus-visible:not([tabindex='-1'])")) return;
  const control = focused.closest(".choice label, .toggle") ?? focused;
  control.scrollIntoView({ block: "nearest" });
  keepClear(control);
}

/**
 * Have the next Tab go on from `target`, or else from the first thing on the screen.
 * @param {Element | null | undefined} target
 */
export function resumeAt(target) {
  const blocks = document.querySelectorAll("main :is(h1, h2, h3, p, li, summary, .table)");
  const place = [target, ...blocks].find((each) => {
    const box = each?.getBoundingClientRect();
    return box?.height && box.bottom > 0 && box.top < innerHeight;
  });
  if (!(place instanceof HTMLElement)) return;
  if (place.tabIndex < 0) place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} widget
 * @param {string} selectors in order of preference
 */
export function moveFocus(widget, selectors) {
  firstShown(selectors.split(",").map((each) => widget.querySelector(each)))?.focus();
}

/**
 * If a redraw has taken away what had the focus, go to the result, or else back to where it began.
 * @param {HTMLElement} widget
 * @param {Element} focused
 */
export function keepFocus(widget, focused) {
  if (firstShown([focused])) return;
  const others = widget.querySelectorAll("button, summary, a");
  const next = firstShown([widget.querySelector(".dock"), places.get(widget), ...others]);
  next?.focus({ preventScroll: true });
}

/** @param {(Element | null | undefined)[]} elements */
function firstShown(elements) {
  return elements
    .filter((each) => each instanceof HTMLElement)
    .find((each) => each.isConnected && !each.matches("details:not([open]) > div *"));
}
