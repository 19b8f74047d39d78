// Runs Python. It keeps nothing that matters, since a phone may end it at any time.

/** @import { FromWorker, Start } from "../types.js" */
/** @import { PyodideAPI } from "pyodide" */
import { bytesOf, download } from "./download.js";
import { dropSnapshot, keepSnapshot, loadSnapshot } from "./snapshot.js";

const QUIET_BEFORE_SNAPSHOT = 1_500;
/** A snapshot is made again once it lacks this many modules: a game's worth. */
const NEW_MODULES = 12;

// Nothing here makes garbage worth collecting. And a snapshot must find no trace of micropip:
// its modules hold JavaScript objects, and it writes to `loadedPackages`.
const INSTALL = `
import gc, sys
gc.disable()
import micropip
await micropip.install(wheels.split(), deps=False)
from lantern.widgets.core.dispatch import handle
del micropip
for name in [name for name in sys.modules if name.partition(".")[0] in ("micropip", "pyodide_js", "js")]:
    del sys.modules[name]
gc.enable()
`;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @type {(request: string) => string} */
let answer;

self.onmessage = async ({ data }) => {
  if (typeof data !== "string") return begin(data);
  try {
    tell({ reply: answer(data) });
  } catch (error) {
    tell({ crashed: String(error) });
  }
};

/** @param {Start} order */
async function begin(order) {
  // Pyodide tells an iPad from a Mac by this, and workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: order.touchPoints });
  const { runtime, root } = order;
  const name = `${order.build} ${order.touchPoints} ${navigator.userAgent}`;
  if (order.fresh) await dropSnapshot(root);
  const snapshot = runtime.snapshots && !order.fresh ? await loadSnapshot(root, name) : null;
  if (snapshot) tell({ restoring: true });
  const installing = snapshot ? [] : [runtime.micropip, ...runtime.wheels];
  const files = [runtime.wasm, runtime.stdlib, ...installing];
  try {
    const failure = download(files, root, (progress) => tell({ progress }));
    const pyodide = await Promise.race([failure, start(order, snapshot)]);
    let modules = snapshot ? countModules(pyodide) : 0;
    let timer = 0;
    const snapshotWhenQuiet = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (!runtime.snapshots || countModules(pyodide) < modules + NEW_MODULES) return;
        modules = countModules(pyodide);
        keepSnapshot(root, name, pyodide).then((kept) => tell({ snapshot: kept }));
      }, QUIET_BEFORE_SNAPSHOT);
    };
    answer = (request) => {
      snapshotWhenQuiet();
      // Looked up each time, since a proxy that is held would spoil the next snapshot.
      const handle = pyodide.globals.get("handle");
      try {
        return handle(request);
      } finally {
        handle.destroy();
      }
    };
    tell({ ready: snapshot ? "snapshot" : "wheels" });
    snapshotWhenQuiet();
  } catch (error) {
    tell({
      failed: String(error instanceof Error ? error.message : error)
        .trim()
        .replace(/^.*\n/s, ""),
    });
  }
}

/** @param {PyodideAPI} pyodide */
function countModules(pyodide) {
  return Number(pyodide.runPython("len(sys.modules)"));
}

/**
 * @param {Start} order
 * @param {Awaited<ReturnType<typeof loadSnapshot>>} snapshot
 */
async function start({ runtime, root }, snapshot) {
  const folder = root + runtime.pyodide;
  const [{ loadPyodide }, { default: createPyodideModule }, saved] = await Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${folder}pyodide.mjs`)),
    import(`${folder}pyodide.asm.mjs`),
    snapshot?.read(),
  ]);
  const pyodide = await loadPyodide({
    indexURL: folder,
    stdLibURL: root + runtime.stdlib[0],
    lockFileContents: JSON.stringify(runtime.lock),
    createPyodideModule,
    // These two are private to Pyodide: one reason that its version is pinned.
    ...{ _makeSnapshot: runtime.snapshots, _loadSnapshot: saved?.memory },
  });
  if (saved) {
    saved.restoreFiles(pyodide);
    return pyodide;
  }
  pyodide.unpackArchive(await bytesOf(root, runtime.micropip), "wheel");
  const paths = [];
  for (const wheel of runtime.wheels) {
    paths.push(`/tmp/${wheel[0].split("/").at(-1)}`);
    pyodide.FS.writeFile(paths[paths.length - 1], await bytesOf(root, wheel));
  }
  pyodide.globals.set("wheels", paths.map((path) => `emfs:${path}`).join(" "));
  await pyodide.runPythonAsync(INSTALL);
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
  return pyodide;
}
