// Whether a relay will do for a table. Its "OK" does not prove that it keeps a letter, or gives it
// to anybody else, so one is written, and then read on a second connection.

import { Envelopes, KIND, LARGEST_LETTER, nameOf, newKeys, newToken, seconds } from "./envelope.js";
import { dial } from "./socket.js";

const PATIENCE = 8_000;
const LIFETIME = 10 * 60;
const LONGEST_REASON = 120;

/** Of no table, and as long as a letter may be. */
export function trialLetter() {
  const letter = { common: "-".repeat(LARGEST_LETTER - 2), private: {} };
  return new Envelopes({ ...newKeys(), table: newToken() }).seal(letter, seconds(), {
    lifetime: LIFETIME,
  });
}

/**
 * What is wrong with a relay, or "" if nothing is.
 * @param {string} address
 * @param {import("./types.js").NostrEvent} event
 */
export async function faultOf(address, event) {
  if (!/^(wss?:\/\/|\/(?!\/))\S+$/.test(address))
    return "is not an address like wss://relay.example";
  if (address.startsWith("ws:") && location.protocol === "https:")
    return "needs wss://, since this site uses HTTPS";
  const written = await ask(address, ["EVENT", event], ["OK"]);
  if (!written) return "does not answer";
  if (written[2] !== true) return `refuses letters${reasonOf(written[3])}`;
  const filter = { kinds: [KIND], "#d": [nameOf(event)] };
  const read = await ask(address, ["REQ", "trial", filter], ["EVENT", "EOSE", "CLOSED"]);
  if (read?.[2]?.content === event.content) return "";
  return `takes letters, but does not hand them on${reasonOf(read?.[2])}`;
}

/** @param {unknown} said */
const reasonOf = (said) =>
  said && typeof said === "string" ? ` (${said.slice(0, LONGEST_REASON)})` : "";

/**
 * The first answer of one of these types, on a connection of its own. Null if none comes.
 * @param {string} address
 * @param {unknown[]} question
 * @param {string[]} types
 * @returns {Promise<any[] | null>}
 */
async function ask(address, question, types) {
  /** @type {WebSocket | undefined} */
  let socket;
  const answer = await new Promise((resolve) => {
    socket = dial(address, (message) => types.includes(message[0]) && resolve(message));
    socket.onopen = () => socket?.send(JSON.stringify(question));
    socket.onclose = () => resolve(null);
    setTimeout(resolve, PATIENCE, null);
  }).catch(() => null);
  socket?.close();
  return answer;
}
