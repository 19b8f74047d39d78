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
    const view = viewOf(section);
    const top = section.getBoundingClientRect().top - view.top;
    view.scroller.scrollBy(0, Math.min(0, top - bar.offsetHeight - GAP));
  });
}

/**
 * What scrolls an element, and the part of the screen in which it shows: a pane of the desk, or all.
 * @param {Element} element
 */
function viewOf(element) {
  const panes = [element.closest(".pane"), element.closest(".panes")];
  const pane = panes.find((each) => each?.clientHeight);
  if (!pane) return { scroller: window, top: 0, bottom: innerHeight - part(".bar").offsetHeight };
  const { top, bottom } = pane.getBoundingClientRect();
  return { scroller: pane, top, bottom };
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
  const view = viewOf(element);
  view.scroller.scrollBy(
    0,
    Math.min(Math.max(bottom + GAP - view.bottom, 0), top - view.top - TOP),
  );
  keepClear(element);
}

/** @param {Element} element */
export function keepClear(element) {
  if (element.closest(".dock, .pinned")) return;
  const covers = element.closest("main lantern-widget")?.querySelectorAll(".dock, .pinned") ?? [];
  for (const cover of covers) {
    const view = viewOf(element);
    const [ours, theirs] = [element.getBoundingClientRect(), cover.getBoundingClientRect()];
    const precedes = element.compareDocumentPosition(cover) === Node.DOCUMENT_POSITION_FOLLOWING;
    const by = Math.min(ours.bottom + GAP - theirs.top, ours.top - view.top - TOP);
    if (precedes && theirs.height && by > GAP) view.scroller.scrollBy(0, by);
  }
}

/**
 * Make room for a result: show the whole widget if it fits, and else the button that was used.
 * @param {HTMLElement} widget
 * @param {Element} source
 */
export function uncover(widget, source) {
  if (!widget.querySelector(".dock")) return;
  const { top, bottom } = viewOf(widget);
  if (widget.offsetHeight < bottom - top - TOP) widget.scrollIntoView({ block: "nearest" });
  else keepClear(source.querySelector("button:not([type])") ?? source);
}
