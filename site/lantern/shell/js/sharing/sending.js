// Handing things over. The share sheet and the clipboard may be missing or may refuse.

import { announce } from "../feedback.js";
import { root, settings } from "../site.js";

const SHOWN_FOR = 2_000;

/**
 * The whole address of the link that an element carries.
 * @param {HTMLElement} element
 */
export const linkOf = (element) =>
  (settings.origin ?? location.origin) + root + element.dataset.link;

/** @param {HTMLElement} button */
export async function sendLink(button) {
  if ((await offer({ url: linkOf(button) })) === "failed") await copy(button);
}

/**
 * Copy the button's link, or else the text beside it.
 * @param {HTMLElement} button
 */
export async function copy(button) {
  const area = button.parentElement?.querySelector("textarea");
  const text = area?.value ?? linkOf(button);
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard, but a selection can still be copied, if need be by hand.
    const field = area ?? showLink(button, text);
    field.select();
    if (!document.execCommand("copy")) return say(button, "Selected: copy it by hand");
  }
  say(button, "Copied");
}

/**
 * @param {HTMLElement} button
 * @param {string} link
 */
function showLink(button, link) {
  const label = Object.assign(document.createElement("label"), { className: "field by-hand" });
  const field = Object.assign(document.createElement("textarea"), { value: link });
  label.append(Object.assign(document.createElement("span"), { textContent: "Link" }), field);
  button.closest("lantern-widget")?.querySelector(".by-hand")?.remove();
  button.parentElement?.after(label);
  return field;
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 */
function say(button, text) {
  const note = Object.assign(document.createElement("small"), { textContent: text });
  button.querySelector("small")?.remove();
  button.append(note);
  setTimeout(() => note.remove(), SHOWN_FOR);
  announce(text);
}

/** @param {HTMLElement} button in a row that carries a file's text */
export function sendItem(button) {
  const { name = "", file = "" } = button.parentElement?.dataset ?? {};
  return sendFiles(button, [{ name: `${stemOf(name) || "lantern"}.json`, text: file }]);
}

/**
 * A name, as it can stand in the name of a file.
 * @param {string} name
 */
export function stemOf(name) {
  const dashed = name.replace(/[^\p{L}\p{N}]+/gu, "-");
  return dashed.replace(/^-|-$/g, "").slice(0, 60);
}

/**
 * Through the share sheet on a phone, else as a download. False if the reader thought better of it.
 * @param {HTMLElement} button
 * @param {{ name: string, text: string }[]} texts
 */
export async function sendFiles(button, texts) {
  const files = texts.map(({ name, text }) => new File([text], name, { type: "application/json" }));
  if (!("download" in button.dataset) && matchMedia("(pointer: coarse)").matches) {
    // Chromium shares only some types of file, and JSON is not among them.
    const asText = files.map(
      (file) => new File([file], `${file.name}.txt`, { type: "text/plain" }),
    );
    const outcome = await offer({ files: "userAgentData" in navigator ? asText : files });
    if (outcome !== "failed") return outcome === "sent";
  }
  for (const file of files) download(file);
  return true;
}

/** @param {File} file */
export function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {ShareData} data */
async function offer(data) {
  try {
    await navigator.share(data);
    return "sent";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : "failed";
  }
}
