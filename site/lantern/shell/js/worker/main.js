// Runs Python. It keeps nothing that matters, since a phone may end it at any time.

/** @import { PyodideAPI } from "pyodide" */
/** @import { FromWorker, Start } from "../types.js" */
import { dropSnapshot } from "../snapshot-cache.js";
import { bypassCache } from "./download.js";
import { addWheels, installPython, refetchScripts, restorePython } from "./python.js";
import { findSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

const QUIET_BEFORE_SNAPSHOT = 1_500;
/** A snapshot is made again once it lacks this many modules: a game's worth. */
const NEW_MODULES = 12;

/** @type {(message: FromWorker, transfer?: Transferable[]) => void} */
const tell = (message, transfer = []) => postMessage(message, transfer);

/** @type {Start} */
let order;
/** @type {PyodideAPI} */
let pyodide;
let modulesInSnapshot = 0;
let quiet = 0;

self.onmessage = async ({ data }) => {
  clearTimeout(quiet);
  if (typeof data === "string") {
    tell(await answer(data).catch((error) => ({ crashed: String(error) })));
  } else {
    order = data;
    tell(await begin().catch((error) => ({ failed: lastLine(error) })));
  }
  if (pyodide && order.runtime.snapshots)
    quiet = setTimeout(snapshotIfBehind, QUIET_BEFORE_SNAPSHOT);
};

/** @returns {Promise<FromWorker>} */
async function begin() {
  // Pyodide tells an iPad from a Mac by this, and workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: order.touchPoints });
  if (order.again) {
    bypassCache();
    await refetchScripts(order);
  }
  if (order.fresh) await dropSnapshot(order.root);
  const found = order.runtime.snapshots ? await findSnapshot(order) : undefined;
  pyodide = await (found ? restore(found) : installPython(order, (progress) => tell({ progress })));
  modulesInSnapshot = Number(found?.get("Modules") ?? 0);
  return { ready: found ? "snapshot" : "wheels" };
}

/** @param {Headers} found */
function restore(found) {
  const { port1: ours, port2: port } = new MessageChannel();
  tell({ restoring: { port, checksum: found.get("Checksum") } }, [port]);
  return restorePython(order, readSnapshot(found, ours));
}

/**
 * @param {string} request
 * @returns {Promise<FromWorker>}
 */
async function answer(request) {
  const added = new Set();
  for (;;) {
    tell({ stage: "running" });
    // Looked up each time, since a proxy that is held would spoil the next snapshot.
    const handle = pyodide.globals.get("handle");
    const reply = String(handle(request));
    handle.destroy();
    // The first is the one that was missed. It will want the others next.
    const parts = /^{"parts": "([\w ]+)"}$/.exec(reply)?.[1].split(" ");
    if (!parts) return { reply };
    if (added.has(parts[0]) || !order.runtime.parts[parts[0]])
      return { crashed: `There is no module ${parts[0]}.` };
    const wanted = parts.filter((part) => !added.has(part));
    for (const part of wanted) added.add(part);
    const onProgress = () => tell({ stage: "fetching" });
    try {
      onProgress();
      const wheels = wanted.map((part) => order.runtime.parts[part]);
      await addWheels(pyodide, order.root, wheels, onProgress);
    } catch {
      bypassCache();
      return { unreachable: true };
    }
  }
}

function snapshotIfBehind() {
  const modules = Number(pyodide.runPython("len(sys.modules)"));
  if (modules < modulesInSnapshot + NEW_MODULES) return;
  modulesInSnapshot = modules;
  keepSnapshot(order, pyodide, modules).then((snapshot) => tell({ snapshot }));
}

/** @param {unknown} error */
function lastLine(error) {
  return String(error instanceof Error ? error.message : error)
    .trim()
    .replace(/^.*\n/s, "");
}
