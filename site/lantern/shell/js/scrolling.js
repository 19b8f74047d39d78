// A result, or a long form's buttons, float over their widget. This keeps what matters in sight.

import { on, part } from "./site.js";

const GAP = 8;
/** Room for the masthead or the tabs. */
const TOP = 72;

/** A long form's buttons ride on top of the result, so the style sheet needs its height. */
const docks = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.isConnected) measureDock(target.closest("lantern-widget"));
    else docks.unobserve(target);
  }
});

export function startScrolling() {
  on("click", "main .fold:not([open]):has(form) > summary", ({ parentElement: fold }) => {
    requestAnimationFrame(() => fold && reveal(fold));
  });
  on("change", ".tab-bar", (bar, { target }) => {
    const section = part(`[data-tab="${/** @type {Element} */ (target).id}"]`);
    scrollBy(0, Math.min(0, section.getBoundingClientRect().top - bar.offsetHeight - GAP));
  });
}

/** @param {HTMLElement | null} widget */
export function measureDock(widget) {
  const dock = widget?.querySelector(".pinned") && widget.querySelector(".dock");
  if (!(dock instanceof HTMLElement)) return void widget?.style.removeProperty("--dock");
  widget?.style.setProperty("--dock", `${dock.offsetHeight}px`);
  docks.observe(dock);
}

/**
 * Scroll no further than it takes to show an element. Of a tall one, show the top.
 * @param {Element} element
 */
export function reveal(element) {
  if (!element.closest("main") || element.closest(".dock")) return;
  const { top, bottom, height } = element.getBoundingClientRect();
  if (!height) return;
  const below = bottom + GAP - (innerHeight - part(".bar").offsetHeight);
  scrollBy(0, Math.min(Math.max(below, 0), top - TOP));
  keepClear(element);
}

/** @param {Element} element */
export function keepClear(element) {
  if (element.closest(".dock, .pinned")) return;
  const covers = element.closest("main lantern-widget")?.querySelectorAll(".dock, .pinned") ?? [];
  for (const cover of covers) {
    const [ours, theirs] = [element.getBoundingClientRect(), cover.getBoundingClientRect()];
    const precedes = element.compareDocumentPosition(cover) === Node.DOCUMENT_POSITION_FOLLOWING;
    const by = Math.min(ours.bottom + GAP - theirs.top, ours.top - TOP);
    if (precedes && theirs.height && by > GAP) scrollBy(0, by);
  }
}

/**
 * Make room for a result: show the whole widget if it fits, and else the button that was used.
 * @param {HTMLElement} widget
 * @param {Element} source
 */
export function uncover(widget, source) {
  if (!widget.querySelector(".dock")) return;
  if (widget.offsetHeight < innerHeight - TOP - GAP) widget.scrollIntoView({ block: "nearest" });
  else keepClear(source.querySelector("button:not([type])") ?? source);
}
