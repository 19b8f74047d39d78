// Pictures are records that hold a data address. <lantern-picture data-key> shows one.

import { onReply } from "./site.js";
import { read } from "./store.js";

const DATA_URL = /^data:image\/(png|jpeg|webp|gif);base64,/;
const QUALITY = 0.8;

export function startPictures() {
  customElements.define(
    "lantern-picture",
    class extends HTMLElement {
      static observedAttributes = ["data-key"];
      // In a shadow, so that redrawing the widget around it leaves the picture alone.
      shadow = this.attachShadow({ mode: "open" });
      connectedCallback() {
        this.attributeChangedCallback();
      }
      attributeChangedCallback() {
        if (this.isConnected) fill(this);
      }
    },
  );
  onReply(({ writes }) => {
    for (const each of document.querySelectorAll("lantern-picture"))
      if (each instanceof HTMLElement && (each.dataset.key ?? "") in writes) fill(each);
  });
}

/** @param {HTMLElement} element */
async function fill(element) {
  const { key = "", alt = "" } = element.dataset;
  if (!element.shadowRoot?.firstChild) element.shadowRoot?.append(document.createElement("slot"));
  const src = await pictureAt(key);
  if (key !== element.dataset.key) return;
  const image = Object.assign(new Image(), { alt, part: "image" }, src && { src });
  element.shadowRoot?.replaceChildren(src ? image : document.createElement("slot"));
}

/**
 * The data address of a stored picture, or "" if there is none that can be read.
 * @param {string} key
 * @returns {Promise<string>}
 */
export async function pictureAt(key) {
  try {
    const { url } = JSON.parse((await read([key])).get(key)?.[0].text ?? "").data;
    return DATA_URL.test(url) ? url : "";
  } catch {
    return "";
  }
}

/**
 * A picture as a data address, made no larger than `longest` pixels a side.
 * @param {Blob} file
 * @param {number} longest
 */
export async function scaled(file, longest) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const url = canvas.toDataURL("image/webp", QUALITY);
  // Safari cannot write WebP, and would give a far larger PNG.
  return url.startsWith("data:image/webp") ? url : canvas.toDataURL("image/jpeg", QUALITY);
}
