// The last HTML of each widget, so that a sheet shows at once. It is a cache, and may be lost.

import { settings } from "./site.js";
import { database, read } from "./store.js";

/** @typedef {{ maker: string, html: string, watch: string[], revisions: string }} View */

/** @param {HTMLElement} widget */
const makerOf = (widget) => JSON.stringify([settings.build, settings.site, widget.dataset.options]);

/**
 * The state of the records that `watch` finds. Empty when there are none.
 * @param {string[]} watch
 */
export async function revisionsOf(watch) {
  const rows = [...(await read(watch)).values()].flat();
  return rows.map((row) => `${row.key}@${row.revision}`).join();
}

/**
 * @param {HTMLElement} widget
 * @returns {Promise<View | undefined>}
 */
export async function storedView(widget) {
  const view = await database()
    .then((db) => db.get("views", widget.id))
    .catch(() => undefined);
  return view?.maker === makerOf(widget) ? view : undefined;
}

/**
 * @param {HTMLElement} widget
 * @param {string} html
 * @param {string[]} watch
 */
export async function keepView(widget, html, watch) {
  const view = { maker: makerOf(widget), html, watch, revisions: await revisionsOf(watch) };
  await database()
    .then((db) => db.put("views", view, widget.id))
    .catch(() => undefined);
}
