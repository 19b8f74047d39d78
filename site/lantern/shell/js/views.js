// The last HTML of each widget, so that a sheet shows at once. It is a cache, and may be lost.

/** @import { Drawing } from "./types.js" */
import { ELSEWHERE, prefix, prefixOf } from "./scope.js";
import { settings } from "./site.js";
import { begin, read } from "./store.js";

/** @typedef {Drawing & { maker: string, revisions: string }} View */

/** @param {HTMLElement} widget */
const makerOf = (widget) => JSON.stringify([settings.build, settings.site, widget.dataset.options]);

/**
 * The state of the records that `watch` finds. Empty if there are none, and null if that is unknown.
 * @param {string[]} watch
 */
export async function revisionsOf(watch) {
  const found = await read(watch).catch(() => null);
  if (!found) return null;
  const rows = [...found.values()].flat();
  return rows.map((row) => `${row.key}@${row.revision}`).join();
}

/**
 * @param {HTMLElement} widget
 * @returns {Promise<View | undefined>}
 */
export async function storedView(widget) {
  const view = await begin("views", "readonly")
    .then(({ store }) => store.get(prefix + widget.id))
    .catch(() => undefined);
  return view?.maker === makerOf(widget) ? view : undefined;
}

/**
 * @param {HTMLElement} widget
 * @param {Drawing} drawing
 */
export async function keepView(widget, { html, watch, subject }) {
  const revisions = await revisionsOf(watch);
  if (revisions === null) return;
  const view = { maker: makerOf(widget), html, watch, subject, revisions };
  await begin("views", "readwrite")
    .then(({ store }) => store.put(view, prefix + widget.id))
    .catch(() => undefined);
}

/** @param {string} id of a campaign that has been erased */
export async function dropViews(id) {
  const start = prefixOf(id);
  const range = IDBKeyRange.bound(start, start ? `${start}\uffff` : ELSEWHERE);
  await begin("views", "readwrite")
    .then(({ store }) => store.delete(range))
    .catch(() => undefined);
}
