// Copies part of a page into plain elements. What is shown and what is sent are both made from this
// copy, so it is the one place that decides what may leave a page.

import { pictureAt } from "../pictures.js";
import { read } from "../store.js";

const SECRET = ".keeper, .secret-page";
const LEFT_OUT = `${SECRET}, lantern-widget, [data-play]:not(button), button:not(.notation),
  .handout-ways, .embed-title, .footnotes, sup:has(> a[href*="fn:"]), .badge, .badge-key,
  .unseen, details:not([open]), form, input:not([type=checkbox]), select, textarea, svg, audio, video`;
/** These keep their tags. Any other element leaves only what it holds. */
const KEPT = `p, blockquote, pre, ul, ol, li, table, thead, tbody, tr, th, td, hr, br,
  b, i, u, s, em, strong, del, ins, mark, small, sub, sup, kbd, code`;
/** @type {[string, string][]} */
const RENAMED = [
  ["h1, h2", "h2"],
  ["h3, h4, h5, h6, dt, summary, .admonition-title", "h3"],
  ["div, section, details, figure, figcaption, dl, dd, caption", "div"],
];

/** The picture on the page that each copied one stands for. @type {WeakMap<Element, HTMLElement>} */
const originals = new WeakMap();

/**
 * A handout, without its title. One that stands in a keeper block is still meant to be given.
 * @param {Element} callout
 */
export function copyOfCallout(callout) {
  const title = callout.querySelector(":scope > .admonition-title");
  return holding([...callout.childNodes].flatMap((node) => (node === title ? [] : copy(node))));
}

/** @param {Element} element */
export const copyOfContents = (element) => holding(copiesWithin(element));

/** @param {Element} picture */
export const copyOfPicture = (picture) => holding(copy(picture));

/**
 * @param {Range} range
 * @param {Element} text the page's text, past whose end the range may run
 */
export function copyOfRange(range, text) {
  const common = elementAt(range.commonAncestorContainer);
  const within = common && text.contains(common) ? common : text;
  if (within.closest(`${SECRET}, .handout`)?.matches(SECRET)) return holding([]);
  if (text.contains(within.closest(LEFT_OUT))) return holding([]);
  // A few words of one item or cell are not a list or a table. Two cells are.
  const whole = within.matches("tr, thead, tbody")
    ? within.closest("table")
    : within.closest("pre");
  const list = within.matches("ul, ol, table") ? within : whole;
  return holding(list ? copy(list, range) : copiesWithin(within, range));
}

/** @param {Node} node */
export const elementAt = (node) => (node instanceof Element ? node : node.parentElement);

/** @param {Element} copied */
export const isEmpty = (copied) => !(copied.textContent?.trim() || copied.querySelector("img"));

/** @param {(Node | string)[]} nodes */
function holding(nodes, tag = "div") {
  const element = document.createElement(tag);
  element.append(...nodes);
  return element;
}

/**
 * @param {Element} element
 * @param {Range} [range]
 */
function copiesWithin(element, range) {
  return [...element.childNodes].flatMap((child) => copy(child, range));
}

/**
 * @param {Node} node
 * @param {Range} [range] if only what lies in it is wanted
 * @returns {(Node | string)[]}
 */
function copy(node, range) {
  // A cell keeps its place, or those after it would stand under the wrong headings.
  if (range && !range.intersectsNode(node))
    return node instanceof HTMLTableCellElement ? [holding([], node.localName)] : [];
  if (node instanceof Text) {
    const start = node === range?.startContainer ? range.startOffset : 0;
    return [node.data.slice(start, node === range?.endContainer ? range.endOffset : undefined)];
  }
  if (!(node instanceof HTMLElement) || node.matches(LEFT_OUT)) return [];
  if (getComputedStyle(node).display === "none") return [];
  // The renderer says so where an element's own words would tell where a note is kept.
  if (node.dataset.words !== undefined) return [node.dataset.words];
  if (node instanceof HTMLInputElement) return [node.checked ? "☑" : "☐"];
  if (node.matches("img, lantern-picture")) {
    const image = Object.assign(new Image(), { alt: "" });
    originals.set(image, node);
    return [image];
  }
  return copyOfElement(node, copiesWithin(node, range), range);
}

/**
 * @param {HTMLElement} element
 * @param {(Node | string)[]} contents
 * @param {Range} [range]
 */
function copyOfElement(element, contents, range) {
  if (element instanceof HTMLAnchorElement && leadsOutside(element))
    return [Object.assign(holding(contents, "a"), { href: element.href, target: "_blank" })];
  const renamed = RENAMED.find(([selector]) => element.matches(selector))?.[1];
  if (!(renamed || element.matches(KEPT))) return contents;
  const copied = holding(contents, renamed ?? element.localName);
  if (copied instanceof HTMLOListElement && element instanceof HTMLOListElement) {
    const skipped = [...element.children].findIndex((item) => range?.intersectsNode(item) ?? true);
    copied.start = element.start + skipped;
  }
  if (isEmpty(copied) && !copied.matches("br, hr, td, th")) return copied.textContent ? [" "] : [];
  return [copied];
}

/** @param {HTMLAnchorElement} link */
function leadsOutside({ protocol, origin }) {
  return /^(https?|mailto):$/.test(protocol) && origin !== location.origin;
}

/**
 * Give a copy's pictures their addresses and descriptions, and drop those that are not to be had.
 * @param {Element} copied
 */
export async function fillPictures(copied) {
  for (const image of copied.querySelectorAll("img")) {
    const original = originals.get(image);
    const key = original?.dataset.key ?? "";
    const isFile = original instanceof HTMLImageElement;
    const src = isFile ? original.src : await pictureAt(key);
    const alt = (isFile ? original.alt : original?.dataset.alt) ?? "";
    const path = isFile ? fileOf(src) : await pathOf(key);
    // A picture that nobody has described is called after its file, which may give the game away.
    if (src) Object.assign(image, { src, alt: bare(path).includes(bare(alt)) ? "" : alt });
    else image.remove();
  }
}

/** @param {string} name */
const bare = (name) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @param {string} src */
const fileOf = (src) => (src.startsWith("data:") ? "" : decodeURIComponent(new URL(src).pathname));

/**
 * The path of a picture in the Notebook, or "" for any other.
 * @param {string} key
 * @returns {Promise<string>}
 */
async function pathOf(key) {
  if (!key.startsWith("note-picture/")) return "";
  const card = key.replace("note-picture/", "note-file/");
  const [row] = (await read([card])).get(card) ?? [];
  return row ? JSON.parse(row.text).data.path : "";
}
