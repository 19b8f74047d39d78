// The records in IndexedDB. A write goes through only if what it replaces is what the tap saw.
// Keys are those of the open campaign: `scope.js` turns them into stored keys and back.

/** @import { Row } from "./types.js" */
/** @import { IDBPDatabase } from "./vendor/idb.js" */
import { ELSEWHERE, fromStored, prefix, SHARED, toStored } from "./scope.js";
import { html, part, root } from "./site.js";
import { openDB } from "./vendor/idb.js";

/**
 * Writes that the browser refused. Play goes on from them, and every later write tries them again.
 * @type {Map<string, Change>}
 * @typedef {{ row: Row | null, replaces: string | undefined }} Change
 */
const unsaved = new Map();
const otherTabs = new BroadcastChannel(`${root} writes`);

const BETWEEN_RETRIES = 2_000;

/** @type {Promise<IDBPDatabase> | undefined} */
let connection;
/** @type {Set<Pick<IDBTransaction, "mode" | "abort" | "commit">>} */
const underWay = new Set();
/** Writes take turns, since each carries all that is unsaved. @type {Promise<unknown>} */
let writing = Promise.resolve();
let retry = 0;
let recovered = () => {};

/** What is stored could not be read, which is not the same as there being nothing. */
export class ReadFailed extends Error {
  message = "What is stored on this device cannot be read just now. Nothing was changed.";
}

/** Another tab has deleted the open campaign, so whatever was played here would be lost with it. */
export class CampaignDeleted extends Error {
  message = "This campaign has been deleted, so nothing was changed.";
}

function database() {
  connection ??= (async () =>
    openDB(`${root} lantern`, 1, {
      upgrade(db) {
        db.createObjectStore("records", { keyPath: "key" });
        db.createObjectStore("views");
      },
      blocking: disconnect,
      terminated: disconnect,
    }))();
  return connection;
}

function disconnect() {
  connection?.then((db) => db.close(), Boolean);
  connection = undefined;
}

/**
 * @template {"readonly" | "readwrite"} Mode
 * @param {"records" | "views"} name
 * @param {Mode} mode
 */
export async function begin(name, mode) {
  const transaction = (await database()).transaction(name, mode);
  underWay.add(transaction);
  transaction.done.catch(Boolean).then(() => underWay.delete(transaction));
  return transaction;
}

// WebKit freezes a page that is left, locks and all, and the next page would wait on them for ever.
addEventListener("pagehide", () => {
  for (const transaction of underWay) {
    try {
      if (transaction.mode === "readonly") transaction.abort();
      else transaction.commit();
    } catch {
      // It is ending already.
    }
  }
  disconnect();
});

/** @param {(keys: string[]) => void} listener */
export function onWriteElsewhere(listener) {
  otherTabs.addEventListener("message", ({ data }) => listener(data.map(fromStored)));
}

export const hasUnsaved = () => unsaved.size > 0;

/** @param {() => void} listener for when reading works again */
export function onRecovery(listener) {
  recovered = listener;
}

/**
 * A query is a key, a folder ("log/"), the newest few of one ("log/*20"), or "*" for everything
 * of the open campaign's and the device's. "~ID/" is another campaign, and may start any query.
 * @param {string} query
 * @param {string} key
 */
export function finds(query, key) {
  if (query === "*") return !key.startsWith(ELSEWHERE);
  return /[/*]$|\*\d+$/.test(query) ? key.startsWith(query.split("*")[0]) : key === query;
}

/**
 * @param {Iterable<string>} queries
 * @returns {Promise<Map<string, Row[]>>}
 */
export async function read(queries) {
  const asked = [...queries];
  const stored = await twice(() => readStored(asked)).catch((error) => {
    // Where storage is switched off nothing can be hidden from us, and play goes on in memory.
    if (error?.name === "SecurityError" || !globalThis.indexedDB) return asked.map(() => []);
    html.dataset.unreadable = "";
    retrySoon();
    throw new ReadFailed();
  });
  if ("unreadable" in html.dataset) {
    delete html.dataset.unreadable;
    recovered();
  }
  return new Map(asked.map((query, index) => [query, withUnsaved(query, stored[index])]));
}

/**
 * A phone may have dropped the connection while the page slept, so a second try has a new one.
 * @template T
 * @param {() => Promise<T>} attempt
 */
function twice(attempt) {
  return attempt().catch(() => {
    disconnect();
    return attempt();
  });
}

/** An outage may end with no further tap to notice it. */
function retrySoon() {
  clearTimeout(retry);
  retry = setTimeout(async () => {
    await read([]).catch(Boolean);
    if (unsaved.size) inTurn(() => save({}, new Map()));
  }, BETWEEN_RETRIES);
}

/** @param {() => Promise<boolean>} job */
function inTurn(job) {
  const done = writing.then(job);
  writing = done.catch(Boolean);
  return done;
}

/**
 * @param {string[]} queries
 * @returns {Promise<Row[][]>}
 */
async function readStored(queries) {
  const { store } = await begin("records", "readonly");
  /**
   * @param {string} query as the database knows it
   * @returns {Promise<Row[]>}
   */
  async function stored(query) {
    const [folder, newest] = query.split("*");
    if (!folder) return store.getAll(IDBKeyRange.upperBound(ELSEWHERE, true));
    if (!finds(query, `${folder}.`)) return store.getAll(query);
    const range = IDBKeyRange.bound(folder, `${folder}\uffff`);
    if (!newest) return store.getAll(range);
    let cursor = await store.openKeyCursor(range, "prev");
    if (cursor && Number(newest) > 1) cursor = await cursor.advance(Number(newest) - 1);
    return store.getAll(cursor ? IDBKeyRange.bound(cursor.key, range.upper) : range);
  }
  /** @param {string} query */
  async function one(query) {
    // The device's records lie among the first campaign's.
    const places = query === "*" && prefix ? [...SHARED, prefix] : [toStored(query)];
    const rows = (await Promise.all(places.map(stored))).flat();
    for (const row of rows) row.key = fromStored(row.key);
    return rows.filter((row) => finds(query, row.key));
  }
  return Promise.all(queries.map(one));
}

/**
 * @param {string} query
 * @param {Row[]} rows
 */
function withUnsaved(query, rows) {
  const kept = rows.filter((row) => !unsaved.has(row.key));
  for (const [key, { row }] of unsaved) if (row && finds(query, key)) kept.push(row);
  return kept;
}

/**
 * Store `writes`, all or none. Gives false if another tab has changed one since `seen` was read.
 * @param {Record<string, string | null>} writes
 * @param {Map<string, Row[]>} seen
 */
export async function commit(writes, seen) {
  if (!Object.keys(writes).length) return true;
  if ("deleted" in html.dataset) throw new CampaignDeleted();
  return inTurn(() => save(writes, seen));
}

/**
 * @param {Record<string, string | null>} writes
 * @param {Map<string, Row[]>} seen
 */
async function save(writes, seen) {
  const changes = new Map(unsaved);
  const revision = Math.random().toString(36).slice(2);
  const revisions = new Map([...seen.values()].flat().map((row) => [row.key, row.revision]));
  /**
   * "" for a record that was seen to be absent; undefined for one that was not looked at.
   * @param {string} key
   */
  const revisionSeen = (key) => revisions.get(key) ?? (seen.has(key) ? "" : undefined);
  for (const [key, text] of Object.entries(writes)) {
    const replaces = unsaved.has(key) ? unsaved.get(key)?.replaces : revisionSeen(key);
    changes.set(key, { row: text === null ? null : { key, revision, text }, replaces });
  }
  try {
    if (!(await twice(() => write(changes)))) return false;
    unsaved.clear();
    delete html.dataset.unsaved;
    otherTabs.postMessage([...changes.keys()].map(toStored));
  } catch (error) {
    for (const [key, change] of changes) unsaved.set(key, change);
    warn(error);
    disconnect();
    retrySoon();
  }
  return true;
}

/** @param {Map<string, Change>} changes */
async function write(changes) {
  const transaction = await begin("records", "readwrite");
  const { store, done } = transaction;
  const checked = [...changes].filter(([, change]) => change.replaces !== undefined);
  const current = await Promise.all(checked.map(([key]) => store.get(toStored(key))));
  const clash = checked.find(
    ([, { replaces }], index) => (current[index]?.revision ?? "") !== replaces,
  );
  if (clash && unsaved.has(clash[0]))
    throw new Error("Another tab has since changed the same things.");
  if (clash) return false;
  try {
    await Promise.all(
      [...changes].map(([key, { row }]) =>
        row ? store.put({ ...row, key: toStored(key) }) : store.delete(toStored(key)),
      ),
    );
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  }
  await done;
  return true;
}

/** @param {unknown} error */
function warn(error) {
  const refused = error instanceof DOMException || error instanceof TypeError;
  const full = refused && error.name === "QuotaExceededError";
  const reason = full
    ? "This browser's storage is full."
    : "This browser refuses to store anything.";
  part("#unsaved span").textContent = !refused && error instanceof Error ? error.message : reason;
  html.dataset.unsaved = "";
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});
