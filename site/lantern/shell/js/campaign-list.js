// The list of campaigns, for the shell. `widgets/campaigns/listing.py` reads it in the same way.

import { FIRST } from "./scope.js";
import { commit, read } from "./store.js";

/** @typedef {{ id: string, name: string, deleted: boolean, data: Record<string, unknown> }} Listed */

export const LIST = "campaigns/";

/**
 * In order of name. The first is there even with no record.
 * @returns {Promise<Listed[]>}
 */
export async function listCampaigns() {
  const rows = (await read([LIST])).get(LIST) ?? [];
  const texts = new Map([[LIST + FIRST, ""]]);
  for (const { key, text } of rows) texts.set(key, text);
  const listed = [...texts]
    .map(([key, text]) => listing(key, text))
    .filter(({ data }) => !data.erased);
  return listed.sort((one, other) => one.name.localeCompare(other.name));
}

/**
 * Make sure that a campaign has something by which to know its backups from another's.
 * @param {string} id
 */
export async function identify(id) {
  const key = LIST + id;
  const seen = await read([key]);
  const { data } = listing(key, seen.get(key)?.[0]?.text ?? "");
  if (Array.isArray(data.identities) && data.identities.length) return;
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  const record = { format: 1, data: { ...data, identities: [random.toString(16)] } };
  await commit({ [key]: JSON.stringify(record) }, seen);
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {Listed}
 */
export function listing(key, text) {
  const id = key.slice(LIST.length);
  /** @type {Record<string, unknown>} */
  let data = {};
  try {
    data = { ...JSON.parse(text).data };
  } catch {
    // A damaged record costs the campaign its name, and nothing more.
  }
  const name = String(data.name || (id === FIRST ? "First campaign" : "Unnamed campaign"));
  return { id, name, deleted: Boolean(data.deleted), data };
}
