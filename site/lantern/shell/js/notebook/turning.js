// Each place in the Notebook is a widget of its own, so it has its own stored view, memos and drafts.
// Turning to a place puts a new element where the old one was. `places.py` makes the addresses.

/** @import { Drawn, Form } from "../types.js" */
import { whenReady } from "../engine.js";
import { picturesShown } from "../pictures.js";
import { root } from "../site.js";
import { begin } from "../store.js";
import { enqueue, showStored, whenIdle } from "../widgets.js";

export const NOTEBOOK = "#page [data-type=notebook]";
const PLACE = /^(?:(?:page|picture)-[0-9a-f]{12}|(?:folder|new)-[\w%.~,-]*$|deleted$)/;
const TOP = "folder-";
const REMEMBERED = `${root} notebook pane`;

/** Where a pane has been, for its Back button. @type {{ address: string, top: number }[]} */
const trail = [];
const rehearsed = new Set();
let paneAt = "";
let siteTitle = "";

/** @returns {HTMLElement | null} */
const current = () => document.querySelector(NOTEBOOK);

/** @param {Element} widget */
const optionsOf = (widget) => JSON.parse(widget.getAttribute("data-options") ?? "{}");

/** @param {Element} widget */
export const isPane = (widget) => /^true$/i.test(optionsOf(widget).pane);

/** @param {Element | null} inside the Notebook, or the whole of it */
export const folderOf = (inside) =>
  inside?.closest(NOTEBOOK)?.querySelector("[data-folder]")?.getAttribute("data-folder") ?? "";

/** Gives a function that waits for the drawing, to be called once stored views have been shown. */
export function arrive() {
  const widget = current();
  if (!widget) return;
  if (!widget.dataset.base) siteTitle = document.title;
  const address = isPane(widget) ? remembered() : location.hash.slice(1);
  // Such an address as "#main" is not ours, and leaves the reader where they are.
  const isOurs = PLACE.test(address) || !address;
  const shown = isOurs ? swap(widget, address) : widget;
  // The rest of a desk does not wait for its pane.
  return () => (isPane(shown) ? void drawn(shown) : drawn(shown));
}

/**
 * Go to a place as if by a link.
 * @param {string} address
 */
export async function follow(address) {
  const widget = current();
  if (!widget) return;
  if (isPane(widget)) {
    trail.push({ address: remembered(), top: scrollerOf(widget).scrollTop });
    return turnTo(address);
  }
  const link = Object.assign(document.createElement("a"), { href: `#${address}` });
  const arrived = new Promise((done) => addEventListener("lantern-arrived", done, { once: true }));
  document.body.appendChild(link).click();
  link.remove();
  await arrived;
}

export function back() {
  const { address, top } = trail.pop() ?? { address: TOP };
  turnTo(address, top);
}

/**
 * Go to a place, and add nothing to the history.
 * @param {string} address
 * @param {number} [top] how far to scroll, if not to the address
 */
export async function turnTo(address, top) {
  const old = current();
  if (!old) return;
  if (isPane(old)) remember(address);
  const widget = swap(old, address);
  await showStored();
  await drawn(widget);
  if (!widget.isConnected) return;
  const heading = document.getElementById(decodeURI(address));
  const scroller = scrollerOf(widget);
  if (top !== undefined) scroller.scrollTop = top;
  else if (heading) heading.scrollIntoView();
  else scroller.scrollTop = 0;
  widget.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} old
 * @param {string} address
 */
function swap(old, address) {
  const place = address.match(PLACE)?.[0] ?? TOP;
  const at = place === TOP ? undefined : place;
  old.dataset.base ??= old.id;
  old.toggleAttribute("data-pane", isPane(old));
  if (optionsOf(old).at === at) return old;
  const fresh = emptyCopy(old, at);
  old.replaceWith(fresh);
  return fresh;
}

/**
 * @param {HTMLElement} old
 * @param {string | undefined} at
 */
function emptyCopy(old, at) {
  const fresh = /** @type {HTMLElement} */ (old.cloneNode());
  fresh.id = [old.dataset.base, at].filter(Boolean).join("-");
  Object.assign(fresh.dataset, { options: JSON.stringify({ ...optionsOf(old), at }), watch: "" });
  for (const name of ["data-subject", "data-waiting", "aria-busy"]) fresh.removeAttribute(name);
  return fresh;
}

/**
 * Waits until a widget has something to show, which takes Python only if it has no stored view.
 * @param {HTMLElement} widget
 */
async function drawn(widget) {
  if (!widget.firstChild) await draw(widget);
  await picturesShown();
  if (!widget.isConnected) return;
  rehearse(widget);
  // What a pane remembers may have been another campaign's page.
  if (isPane(widget)) return void (widget.querySelector(".missing") && turnTo(TOP));
  document.title = [widget.querySelector("h1")?.textContent, siteTitle].filter(Boolean).join(" · ");
}

/** @param {HTMLElement} widget */
function draw(widget) {
  // What nearly every drawing reads. Sending it unasked saves several trips.
  const id = /^page-(.*)/.exec(optionsOf(widget).at)?.[1];
  const own = id ? [`note-text/${id}`, `scratch/note-earlier/${id}`] : [];
  const usual = ["note/", "note-file/", "scratch/note-report/current", `scratch/${widget.id}`];
  widget.dataset.watch = [...usual, ...own].join(" ");
  return perform(widget, "", {});
}

/**
 * The first page that Python draws is slow, since it must fetch and import a game. So while the reader
 * is choosing, it draws a long one out of sight.
 * @param {HTMLElement} widget
 */
async function rehearse(widget) {
  await whenReady();
  await whenIdle();
  const at = widget.querySelector("[data-longest]")?.getAttribute("data-longest");
  if (!at || !widget.isConnected || rehearsed.has(at)) return;
  rehearsed.add(at);
  await draw(emptyCopy(widget, at));
}

/**
 * Tap a widget. Gives Python's reply, or else nothing, with the refusal inside the widget.
 * @param {HTMLElement} widget
 * @param {string} action
 * @param {Form} form
 * @returns {Promise<Drawn | undefined>}
 */
export async function perform(widget, action, form) {
  /** @type {Drawn | undefined} */
  let reply;
  /** @param {Event} event */
  const hear = (event) => {
    if (event instanceof CustomEvent) reply ??= event.detail;
  };
  widget.addEventListener("lantern-replied", hear);
  enqueue({ widget, action, form, source: widget });
  await whenIdle();
  widget.removeEventListener("lantern-replied", hear);
  return reply;
}

/**
 * The stored view of an erased page still holds its words.
 * @param {string[]} ids
 */
export async function forgetViews(ids) {
  const places = new Set(ids.map((id) => `page-${id}`));
  const { store } = await begin("views", "readwrite");
  for (const key of await store.getAllKeys())
    if (places.has(String(key).match(/page-\w+$/)?.[0] ?? "")) store.delete(key);
}

/** @param {Element} widget */
function scrollerOf(widget) {
  for (let each = widget.parentElement; each; each = each.parentElement)
    if (/auto|scroll/.test(getComputedStyle(each).overflowY)) return each;
  return document.documentElement;
}

function remembered() {
  try {
    paneAt ||= localStorage.getItem(REMEMBERED) ?? TOP;
  } catch {
    // Storage is refused, so the pane opens at its list.
  }
  return paneAt;
}

/** @param {string} address */
function remember(address) {
  paneAt = address;
  try {
    localStorage.setItem(REMEMBERED, address);
  } catch {
    // The pane then opens at its list next time.
  }
}
