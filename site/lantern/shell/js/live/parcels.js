// A handout is too big for a letter, so it lies on the relays beside one, cut into parcels.

/** @import { Exchange } from "./exchange.js" */
/** @import { NostrEvent } from "./types.js" */
import { read } from "../store.js";
import { seconds } from "./envelope.js";

/** In characters, as in `widgets/live/deliveries.py`. */
const PARCEL = 30_000;

/** @typedef {{ id: string, key: string, readers: string[] }} Outgoing `key` is that of its record */

/** @type {{ exchange?: Exchange, list: string }} */
let sending = { list: "" };
/** By the `Outgoing` that they were cut from, as JSON. @type {Map<string, NostrEvent[]>} */
let sealed = new Map();
/** A parcel for more readers must be later than the one that it replaces. */
let latest = 0;
/** The parts that have come of each delivery, by its id. @type {Map<string, Map<number, string>>} */
let gathered = new Map();

/**
 * @param {Exchange} exchange
 * @param {string} id
 * @param {number} index
 */
const nameFor = (exchange, id, index) => `${exchange.post.table}/${id}/${index}`;

/**
 * Keep just these on the relays.
 * @param {Exchange} exchange
 * @param {string} list of each `Outgoing`, as JSON
 */
export async function sendParcels(exchange, list) {
  if (sending.exchange === exchange && sending.list === list) return;
  const ours = { exchange, list };
  const earlier = sending.exchange === exchange ? sealed : new Map();
  sending = ours;
  const now = new Map();
  for (const outgoing of JSON.parse(list)) {
    const name = JSON.stringify(outgoing);
    now.set(name, earlier.get(name) ?? (await seal(exchange, outgoing)));
  }
  if (sending !== ours) return;
  sealed = now;
  exchange.sendParcels([...now.values()].flat());
}

/**
 * @param {Exchange} exchange
 * @param {Outgoing} outgoing
 */
async function seal(exchange, { id, key, readers }) {
  const [row] = (await read([key])).get(key) ?? [];
  const text = row ? JSON.parse(row.text).data.text : "";
  const slips = Object.fromEntries(readers.map((reader) => [reader, null]));
  const parcels = [];
  latest = Math.max(seconds(), latest + 1);
  const time = latest;
  for (let at = 0; at < text.length; at += PARCEL) {
    const letter = { common: text.slice(at, at + PARCEL), private: slips };
    parcels.push(
      exchange.envelopes.seal(letter, time, { name: nameFor(exchange, id, at / PARCEL) }),
    );
    // Each takes some milliseconds, and the reader's taps come first.
    await new Promise((done) => setTimeout(done));
  }
  return parcels;
}

/**
 * Fetch the parcels of just these deliveries.
 * @param {Exchange} exchange
 * @param {{ id: string, count: number }[]} deliveries
 * @param {(id: string, packed: string) => void} onWhole
 */
export function awaitParcels(exchange, deliveries, onWhole) {
  gathered = new Map(deliveries.map(({ id }) => [id, gathered.get(id) ?? new Map()]));
  const awaited = new Map();
  for (const { id, count } of deliveries) {
    const [parts, indices] = [gathered.get(id) ?? new Map(), [...Array(count).keys()]];
    for (const index of indices) {
      awaited.set(nameFor(exchange, id, index), (/** @type {{ common: string }} */ { common }) => {
        // Until the game master seals it again, it may be one that is only for somebody else.
        if (!common || parts.has(index)) return;
        parts.set(index, String(JSON.parse(common)));
        if (parts.size === count) onWhole(id, indices.map((each) => parts.get(each)).join(""));
      });
    }
  }
  exchange.awaitParcels(awaited);
}
