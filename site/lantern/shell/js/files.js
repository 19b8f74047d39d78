// Handing the reader a file. The export needs no Python, so that it works when all else fails.

import { now, on, onReply } from "./site.js";
import { read } from "./store.js";

/** Records that only make sense on this device. */
const LOCAL = /^(scratch|undo|journal)\//;

export function startFiles() {
  onReply(({ download }) => download && saveFile(download.name, download.text));
  on("click", "[data-shell=export]", async () => {
    const rows = (await read(["*"])).get("*")?.filter((row) => !LOCAL.test(row.key)) ?? [];
    const records = Object.fromEntries(rows.map((row) => [row.key, parsedOrAsItIs(row.text)]));
    const backup = { lantern: "backup", format: 1, saved: now(), records };
    saveFile(`lantern-${now().slice(0, 10)}.json`, JSON.stringify(backup, null, 1));
  });
}

/** @param {string} text */
function parsedOrAsItIs(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
