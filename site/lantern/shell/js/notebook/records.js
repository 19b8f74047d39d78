// The little that export and search know of `widgets/notebook/records.py`.
// They pass in `read`: imported here, it would be split out of the first script into a request of its own.

/** @typedef {typeof import("../store.js").read} Read */
/** @typedef {{ path: string, digest: string, deleted: string, title?: string, aliases?: string[] }} Card */

/**
 * The cards that are not deleted, by id.
 * @param {Read} read
 * @param {string} kind
 * @returns {Promise<Map<string, Card>>}
 */
export async function liveCards(read, kind) {
  const cards = new Map();
  for (const { key, text } of (await read([`${kind}/`])).get(`${kind}/`) ?? []) {
    const card = dataOf(text);
    if (typeof card?.path === "string" && !card.deleted) cards.set(key.split("/")[1], card);
  }
  return cards;
}

/**
 * @param {Read} read
 * @param {string} id
 * @returns {Promise<{ text: string, original: string } | undefined>}
 */
export async function textAt(read, id) {
  const [[row]] = (await read([`note-text/${id}`])).values();
  const page = dataOf(row?.text);
  return typeof page?.text === "string" ? page : undefined;
}

/** @param {string} text */
function dataOf(text) {
  try {
    return JSON.parse(text).data;
  } catch {
    return undefined;
  }
}
