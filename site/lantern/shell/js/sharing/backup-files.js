// The text of a backup. However much there is, each file is one that can be restored.

/** @import { Row } from "../types.js" */
/** @import { Listed } from "../campaign-list.js" */
import { ELSEWHERE, isShared } from "../scope.js";
import { stemOf } from "./sending.js";

/** The most that is read back. `widgets/sharing/backups.py` has the same limit. */
export const MAX_BACKUP_BYTES = 50 * 2 ** 20;
/** Past either of these the next file begins, so that a phone restores each in good time. */
const FILE_BYTES = 15 * 2 ** 20;
const FILE_RECORDS = 12_000;

/**
 * The keys of one campaign are bare, which is format 1. Those of several each name theirs.
 * @param {(Listed & { rows: Row[] })[]} campaigns
 * @param {string} saved the time
 * @returns {{ name: string, text: string }[]}
 */
export function backupFiles(campaigns, saved) {
  const isOne = campaigns.length === 1;
  /** Records with one id, such as a sheet and its portrait, go in one file. */
  const byId = new Map();
  for (const { id, rows } of campaigns)
    for (const { key, text } of rows) {
      const place = isOne || isShared(key) ? key : `${ELSEWHERE}${id}/${key}`;
      const group = id + key.slice(key.lastIndexOf("/"));
      if (!byId.has(group)) byId.set(group, []);
      byId.get(group).push(`${JSON.stringify(place)}: ${asJson(text)}`);
    }
  const list = Object.fromEntries(campaigns.map(({ id, data }) => [id, { format: 1, data }]));
  const heading = `"lantern": "backup", "format": ${isOne ? 1 : 2}, "saved": "${saved}"`;
  const title = isOne ? stemOf(String(campaigns[0].data.name ?? "")) : "";
  const stem = ["lantern", title, saved.slice(0, 10)].filter(Boolean).join("-");
  return batches(byId.values()).map((batch, index, { length }) => ({
    name: `${stem}${length > 1 ? `-${index + 1}-of-${length}` : ""}.json`,
    text: `{${heading}, "campaigns": ${JSON.stringify(list)}, "records": {\n${batch.join(",\n")}\n}}\n`,
  }));
}

/** @param {Iterable<string[]>} groups of lines that are not to be parted */
function batches(groups) {
  const encoder = new TextEncoder();
  /** @type {string[]} */
  let batch = [];
  const all = [batch];
  let bytes = 0;
  for (const lines of groups) {
    const { length } = encoder.encode(lines.join());
    if (batch.length && (bytes + length > FILE_BYTES || batch.length >= FILE_RECORDS)) {
      batch = [];
      all.push(batch);
      bytes = 0;
    }
    batch.push(...lines);
    bytes += length;
  }
  return all;
}

/**
 * A damaged record is saved too, as a string.
 * @param {string} text
 */
function asJson(text) {
  try {
    JSON.parse(text);
    return text;
  } catch {
    return JSON.stringify(text);
  }
}
