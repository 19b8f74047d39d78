// Pictures are records that hold a data address. <lantern-picture data-key> shows one.

import { onReply } from "./site.js";
import { read } from "./store.js";

const DATA_URL = /^data:image\/(png|jpeg|webp|gif);base64,/;
const QUALITY = 0.8;

/** @type {Promise<unknown>} */
let filling = Promise.resolve();
/** Until then a page has not reached its full height. */
export const picturesShown = () => filling;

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
        if (this.isConnected) filling = Promise.all([filling, fill(this)]).then(Boolean);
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
  const { key = "", alt = "", width } = element.dataset;
  if (!element.shadowRoot?.firstChild) element.shadowRoot?.append(document.createElement("slot"));
  const src = await pictureAt(key);
  if (key !== element.dataset.key) return;
  const image = Object.assign(new Image(), { alt, part: "image" }, src && { src });
  if (width) image.setAttribute("width", width);
  element.shadowRoot?.replaceChildren(src ? image : document.createElement("slot"));
  await image.decode().catch(Boolean);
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
 * @param {ImageBitmapSource} file
 * @param {number} longest
 */
export async function scaled(file, longest) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const url = canvas.toDataURL("image/webp", QUALITY);
  if (url.startsWith("data:image/webp")) return url;
  // Safari cannot write WebP, and would give a far larger PNG. In a JPEG, what is clear turns black.
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  pen.fillRect(0, 0, width, height);
  return canvas.toDataURL("image/jpeg", QUALITY);
}
