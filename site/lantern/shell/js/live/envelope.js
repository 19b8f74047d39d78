// A letter as a relay holds it: one signed Nostr event, which replaces its sender's last.

/** @import { Letter, NostrEvent } from "./types.js" */
import { bytesToHex, hexToBytes, randomBytes } from "../vendor/nostr/bytes.js";
import { decrypt, encrypt, getConversationKey } from "../vendor/nostr/nip44.js";
import {
  finalizeEvent,
  generateSecretKey,
  getPublicKey,
  validateEvent,
  verifyEvent,
} from "../vendor/nostr/pure.js";

/** Addressable (NIP-01), and given to nothing in the NIPs' table of kinds. */
export const KIND = 31742;
/** In bytes of JSON. Padded and in base64, that stays under the 64 kB that most relays take. */
export const LARGEST_LETTER = 32_768;
/** In seconds. Relays may then throw a letter away (NIP-40). */
export const LIFETIME = 24 * 60 * 60;

export const seconds = () => Math.floor(Date.now() / 1_000);
export const newToken = () => bytesToHex(randomBytes(16));

export function newKeys() {
  const secret = generateSecretKey();
  return { secret: bytesToHex(secret), me: getPublicKey(secret) };
}

/**
 * Whether it has the shape of one. A relay can send anything at all.
 * @param {NostrEvent} event
 */
export const isLetter = (event) =>
  validateEvent(event) && event.kind === KIND && Number.isSafeInteger(event.created_at);

export const isSigned = verifyEvent;

/**
 * What it replaces: its sender's last event of this name. A letter's name is its table's id.
 * @param {NostrEvent} event
 */
export const nameOf = (event) => event.tags.find(([tag]) => tag === "d")?.[1] ?? "";

/** Seals and opens letters for one device at one table. */
export class Envelopes {
  /** These are slow to work out. @type {Map<string, Uint8Array>} */
  #keysShared = new Map();

  /** @param {{ secret: string, me: string, table: string }} seat */
  constructor({ secret, me, table }) {
    this.secret = hexToBytes(secret);
    this.me = me;
    this.table = table;
  }

  /**
   * The common part is encrypted to a fresh key, which each reader gets with their private part.
   * @param {Letter} letter
   * @param {number} time
   * @returns {NostrEvent}
   */
  seal(letter, time, { name = this.table, lifetime = LIFETIME } = {}) {
    const key = generateSecretKey();
    const readers = Object.entries(letter.private).map(([reader, part]) => {
      const slip = { key: letter.outside?.includes(reader) ? "" : bytesToHex(key), private: part };
      return [reader, encrypt(JSON.stringify(slip), this.#sharedWith(reader))];
    });
    const content = JSON.stringify({
      common: encrypt(JSON.stringify(letter.common), getConversationKey(key, this.me)),
      readers: Object.fromEntries(readers),
    });
    const tags = [
      ["d", name],
      ["expiration", String(time + lifetime)],
    ];
    return finalizeEvent({ kind: KIND, created_at: time, tags, content }, this.secret);
  }

  /**
   * Each part as JSON, or "" where it is not for this device. Null if it is not a letter.
   * @param {NostrEvent} event
   */
  open({ pubkey, content }) {
    try {
      const { common, readers } = JSON.parse(content);
      if (!Object.hasOwn(readers, this.me)) return { common: "", private: "" };
      const slip = JSON.parse(decrypt(readers[this.me], this.#sharedWith(pubkey)));
      const parts = {
        common: slip.key ? decrypt(common, getConversationKey(hexToBytes(slip.key), pubkey)) : "",
        private: JSON.stringify(slip.private ?? null),
      };
      return isTooLarge(parts.common + parts.private) ? null : parts;
    } catch {
      return null;
    }
  }

  /** @param {string} other */
  #sharedWith(other) {
    const key = this.#keysShared.get(other) ?? getConversationKey(this.secret, other);
    this.#keysShared.set(other, key);
    return key;
  }
}

/** @param {string} text */
export const isTooLarge = (text) => new TextEncoder().encode(text).length > LARGEST_LETTER;
