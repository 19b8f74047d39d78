// Showing a handout to the table and sending it. Showing does not wait for Python, which only logs it.

/** @import { Form } from "../types.js" */
import { plainRefusal, showRefusal } from "../feedback.js";
import { fitted } from "../notebook/scaling.js";
import { enqueue } from "../widgets.js";
import { copyOfCallout, copyOfContents, copyOfPicture, fillPictures, isEmpty } from "./copying.js";
import { asMarkdown } from "./markdown.js";
import { openStage } from "./stage.js";

/**
 * `kept` is the id under which this device keeps it. `isOwn` says that it was given to this reader.
 * @typedef {{ copied: HTMLElement, title: string, kept?: string, isOwn?: boolean }} Handout
 */

const TITLE_WORDS = 7;
const NO_PICTURE = "A picture in this handout could not be read, so it cannot be sent.";

/** @param {HTMLElement} button in a callout, or in a handout that is kept */
export function giveCallout(button) {
  const callout = /** @type {HTMLElement} */ (button.closest(".handout, [data-kept]"));
  const { kept } = callout.dataset;
  const isOwn = Boolean(callout.closest("[data-kept]"));
  return give({ copied: copyOfCallout(callout), title: titleOf(callout), kept, isOwn }, button);
}

/** @param {HTMLElement} picture */
export function showPicture(picture) {
  const title = titleOf(picture.closest(".handout, [data-kept]"));
  const isOwn = Boolean(picture.closest("[data-kept]"));
  return give({ copied: copyOfPicture(picture), title, isOwn }, picture);
}

/**
 * @param {Handout} handout whose title, if it is empty, is made from its first words
 * @param {HTMLElement} control which sends if its `data-handout` says so, and otherwise shows
 */
export async function give(handout, control) {
  const { copied, isOwn } = handout;
  const stage = openStage();
  if (!stage) return;
  await fillPictures(copied);
  if (isEmpty(copied)) return stage.say("There is nothing here to hand out.");
  const title = handout.title || firstWords(copied);
  const send = () => sendFrom(stage.turnToSending(title), { ...handout, title });
  if (control.dataset.handout === "send") return send();
  stage.show(copied, send);
  // Looking at one's own handout is not a discovery.
  if (!isOwn) tap(document.body, "giving.show", { title: [title] }, (widget) => widget.remove());
}

/** @param {Element | null} callout */
function titleOf(callout) {
  if (callout?.hasAttribute("data-kept")) return callout.getAttribute("data-title") ?? "";
  const title = callout?.querySelector(":scope > .admonition-title");
  const words = (title && copyOfContents(title).textContent?.trim()) || "";
  return words === "Handout" ? "" : words;
}

/** @param {HTMLElement} copied */
function firstWords(copied) {
  const blocks = [...copied.querySelectorAll("h2, h3, p, li, th, td")];
  const first = blocks.find((each) => each.textContent?.trim()) ?? copied;
  const text = first.textContent?.trim() || copied.querySelector("img")?.alt || "A picture";
  const words = text.split(/\s+/, TITLE_WORDS + 1);
  return words.slice(0, TITLE_WORDS).join(" ").slice(0, 200) + (words[TITLE_WORDS] ? "…" : "");
}

/**
 * @param {HTMLElement} place where the code and the buttons go
 * @param {Handout} handout
 */
async function sendFrom(place, { copied, title, kept }) {
  const pictures = kept ? [] : await Promise.all([...copied.querySelectorAll("img")].map(dataOf));
  if (pictures.includes("")) return showRefusal(plainRefusal(NO_PICTURE), place.children[0], true);
  /** @type {Form} */
  const form = kept ? { kept: [kept] } : { title: [title], text: [asMarkdown(copied)], pictures };
  // Only this drawing has the handout in it, so no widget stays to be drawn again.
  tap(place, "giving.send", form, (widget) => place.replaceChildren(...widget.children));
}

/**
 * A picture's data address, or "" if it cannot be read.
 * @param {HTMLImageElement} image
 */
async function dataOf({ src }) {
  if (src.startsWith("data:")) return src.replace(/^data:image\/jpg;/, "data:image/jpeg;");
  const response = await fetch(src).catch(() => null);
  return response?.ok ? fitted(await response.blob(), new URL(src).pathname) : "";
}

/**
 * Tap a widget that is made for the purpose.
 * @param {HTMLElement} place
 * @param {string} action
 * @param {Form} form
 * @param {(widget: HTMLElement) => void} finish
 */
function tap(place, action, form, finish) {
  const widget = Object.assign(document.createElement("lantern-widget"), {
    id: "w-handout-giving",
  });
  widget.dataset.type = "handouts";
  widget.hidden = place === document.body;
  widget.addEventListener("lantern-replied", () => {
    if (widget.querySelector("[data-file]") || widget.hidden) queueMicrotask(() => finish(widget));
  });
  place.append(widget);
  enqueue({ widget, action, form, source: widget });
}
