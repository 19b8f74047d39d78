// The letter that this device last sealed. Its tabs share it, so that they send one event and not two.

/** @import { Envelopes } from "./envelope.js" */
/** @import { NostrEvent } from "./types.js" */
import { prefix } from "../scope.js";
import { begin } from "../store.js";
import { LIFETIME, seconds } from "./envelope.js";

/** It lies among the widgets' views, and like them may be lost. */
const KEY = `${prefix}live-outbox`;

/** @typedef {{ text: string, event: NostrEvent }} Sealed */

/** @param {NostrEvent} event */
export const isAgeing = (event) => seconds() - event.created_at > LIFETIME / 2;

/**
 * The event for a letter: the last one again if that will do, or else a later one.
 * @param {Envelopes} envelopes
 * @param {string} text the letter, as JSON
 * @param {number} latest the time of the newest letter that this device is known to have sent
 */
export async function sealOnce(envelopes, text, latest) {
  /** @param {number} after */
  const seal = (after) => envelopes.seal(JSON.parse(text), Math.max(seconds(), after + 1));
  try {
    const { store } = await begin("views", "readwrite");
    /** @type {Sealed | undefined} */
    const last = await store.get(KEY);
    const time = last?.event.pubkey === envelopes.me ? last.event.created_at : 0;
    if (time && time >= latest && last?.text === text && !isAgeing(last.event)) return last.event;
    const event = seal(Math.max(time, latest));
    await store.put({ text, event }, KEY);
    return event;
  } catch {
    return seal(latest);
  }
}

/** @returns {Promise<Sealed | undefined>} */
export const lastSealed = () =>
  begin("views", "readonly")
    .then(({ store }) => store.get(KEY))
    .catch(() => undefined);

export const emptyOutbox = () =>
  begin("views", "readwrite")
    .then(({ store }) => store.delete(KEY))
    .catch(Boolean);
