// A result, or a long form's buttons, float over their widget. This keeps what matters out from under.

import { on } from "./site.js";

const GAP = 8;
/** Room for the masthead or the tabs. */
const TOP = 72;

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

/** @param {Element} element */
export function keepClear(element) {
  if (element.closest(".dock")) return;
  const covers = element.closest("main lantern-widget")?.querySelectorAll(".dock, .pinned") ?? [];
  for (const cover of covers) {
    const [ours, theirs] = [element.getBoundingClientRect(), cover.getBoundingClientRect()];
    const precedes = element.compareDocumentPosition(cover) === Node.DOCUMENT_POSITION_FOLLOWING;
    const by = Math.min(ours.bottom + GAP - theirs.top, ours.top - TOP);
    if (precedes && by > GAP) scrollBy(0, by);
  }
}

/**
 * If a widget and its result would both fit on the screen, make room for both.
 * @param {HTMLElement} widget
 */
export function uncover(widget) {
  if (widget.querySelector(".dock") && widget.offsetHeight < innerHeight - TOP - GAP) {
    widget.scrollIntoView({ block: "nearest" });
  }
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
