// The text of a backup. However much there is, each file is one that can be restored.

/** @import { Row } from "../types.js" */

/** The most that is read back. `widgets/sharing/backups.py` has the same limit. */
export const MAX_BACKUP_BYTES = 50 * 2 ** 20;
/** Past either of these the next file begins, so that a phone restores each in good time. */
const FILE_BYTES = 15 * 2 ** 20;
const FILE_RECORDS = 12_000;

/**
 * @param {Row[]} rows
 * @param {string} saved the time
 * @returns {{ name: string, text: string }[]}
 */
export function backupFiles(rows, saved) {
  const lines = rows.map(({ key, text }) => `${JSON.stringify(key)}: ${asJson(text)}`);
  const heading = `"lantern": "backup", "format": 1, "saved": "${saved}"`;
  return batches(lines).map((batch, index, { length }) => ({
    name: `lantern-${saved.slice(0, 10)}${length > 1 ? `-${index + 1}-of-${length}` : ""}.json`,
    text: `{${heading}, "records": {\n${batch.join(",\n")}\n}}\n`,
  }));
}

/** @param {string[]} lines */
function batches(lines) {
  const encoder = new TextEncoder();
  /** @type {string[]} */
  let batch = [];
  const all = [batch];
  let bytes = 0;
  for (const line of lines) {
    const { length } = encoder.encode(line);
    if (batch.length && (bytes + length > FILE_BYTES || batch.length === FILE_RECORDS)) {
      batch = [];
      all.push(batch);
      bytes = 0;
    }
    batch.push(line);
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
