/** @import { Drawn, Settings } from "./types.js" */

export const html = document.documentElement;

/** The site's path, such as "/lantern/". Names carry it: all of an owner's sites share an origin. */
export const root = new URL(html.dataset.root || ".", location.href).pathname;

export const settings = settingsOf(document);

/**
 * @param {Document} page
 * @returns {Settings}
 */
export function settingsOf(page) {
  return JSON.parse(page.getElementById("settings")?.textContent ?? "{}");
}

/**
 * An element that every page has.
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function part(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Listen on the whole page for events from within elements that match `selector`.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Type]) => void} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) listener(/** @type {HTMLElement} */ (element), event);
  });
}

/**
 * Listen for Python's replies, to carry out the effects that they ask for.
 * @param {(reply: Drawn, widget: Element) => void} listener
 */
export function onReply(listener) {
  addEventListener("lantern-replied", (event) => {
    if (event instanceof CustomEvent && event.target instanceof Element)
      listener(event.detail, event.target);
  });
}

/** The reader's local time, as "2031-10-31T21:05:00". */
export function now() {
  const date = new Date();
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
