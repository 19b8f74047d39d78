// Pictures on their way in, made small enough to keep, and on their way out, made true to their names.

import { scaled } from "../pictures.js";

/** By area and not by side, so that a map or a long letter can still be read. */
const MOST_PIXELS = 5_000_000;
const LONGEST_SIDE = 8_000;
const DRAWING_SIDE = 2_000;
/** A picture no larger than this is kept as it is. */
const SMALL_BYTES = 300_000;
/** @type {Record<string, string>} */
const TYPES = { png: "png", jpg: "jpeg", jpeg: "jpeg", webp: "webp", gif: "gif", svg: "svg+xml" };

/** @param {string} path */
const typeOf = (path) => TYPES[path.replace(/.*\./, "").toLowerCase()];

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function dataUrl(file, type = "application/octet-stream") {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, file.size, type));
  });
}

/**
 * A picture's data address, or "" if this browser cannot show it.
 * @param {Blob} file
 * @param {string} path
 */
export async function fitted(file, path) {
  const type = typeOf(path);
  try {
    if (type === TYPES.svg) return await scaled(await rasterised(file), DRAWING_SIDE);
    const bitmap = await createImageBitmap(file);
    const scale = Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height));
    const longest = Math.min(LONGEST_SIDE, scale * Math.max(bitmap.width, bitmap.height));
    const isSmall = type && scale >= 1 && file.size <= SMALL_BYTES;
    const url = await (isSmall ? dataUrl(file, `image/${type}`) : scaled(bitmap, longest));
    bitmap.close();
    return url;
  } catch {
    return "";
  }
}

/**
 * A stored picture as a file of the type that its name promises, since pages link to that name.
 * @param {string} url
 * @param {string} path
 * @returns {Promise<Blob>}
 */
export async function asFile(url, path) {
  const type = typeOf(path) ?? "png";
  if (url.startsWith(`data:image/${type};`)) return new Blob([bytesOf(url.split(",")[1])]);
  const image = await loaded(url);
  const { width, height } = image;
  if (type !== TYPES.svg)
    return new Blob([bytesOf(drawn(image, 1).toDataURL(`image/${type}`).split(",")[1])]);
  const size = `width="${width}" height="${height}"`;
  const inside = `<image ${size} href="${url}"/>`;
  return new Blob([`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`]);
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/**
 * Shown as an image, a drawing can run no script and fetch nothing.
 * @param {Blob} file
 */
async function rasterised(file) {
  const image = await loaded(await dataUrl(file, "image/svg+xml"));
  return drawn(image, DRAWING_SIDE / Math.max(image.width, image.height));
}

/** @param {string} src */
async function loaded(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/**
 * @param {HTMLImageElement} image
 * @param {number} scale
 */
function drawn(image, scale) {
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas;
}
