// Starts Python, from its wheels or from a snapshot, and adds a game's wheel when it is needed.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Sized, Start } from "../types.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { compile, download, inflate } from "./download.js";
import { link } from "./linking.js";
import { PACKAGES } from "./snapshot.js";

const network = self.fetch.bind(self);
/** It is used once, so it is imported from its wheel and never unpacked. */
const MICROPIP = "/tmp/micropip.zip";

// A snapshot must find no trace of micropip: its modules hold JavaScript objects, and it writes
// to `loadedPackages`. Freezing spares the first roll a collection of all that has been loaded.
const INSTALL = `
import gc, sys
sys.path.insert(0, "${MICROPIP}")
import micropip
sys.path.pop(0)
await micropip.install(wheels.split(), deps=False)
from lantern.widgets.entry import handle
del micropip
for name in [name for name in sys.modules if name.partition(".")[0] in ("micropip", "pyodide_js", "js")]:
    del sys.modules[name]
gc.freeze()
gc.enable()
`;

/**
 * Any fault here ends in an ordinary start, so there is no need to count bytes or name causes.
 * @param {Start} order
 * @param {Snapshot} snapshot
 */
export function restorePython(order, snapshot) {
  const { runtime, root } = order;
  const scripts = importPyodide(order);
  const module = WebAssembly.compileStreaming(fetch(root + runtime.wasm[0]));
  // The snapshot has the standard library too, which is quicker than inflating it again.
  return boot(order, scripts, module, null, snapshot);
}

/**
 * @param {Start} order
 * @param {(progress: number) => void} onProgress
 */
export async function installPython(order, onProgress) {
  const { runtime, root, game } = order;
  const scripts = importPyodide(order);
  const wheels = [...runtime.wheels, runtime.parts[game]].filter(Boolean);
  const files = [runtime.wasm, runtime.stdlib, runtime.micropip, ...wheels];
  const [wasm, ...archives] = download(root, files, onProgress);
  const [stdlib, ...packages] = archives.map(inflate);
  const [pyodide, [micropip, ...installing]] = await Promise.all([
    boot(order, scripts, compile(wasm), stdlib),
    Promise.all(packages),
  ]);
  pyodide.FS.writeFile(MICROPIP, micropip);
  const paths = wheels.map(([path]) => `/tmp/${path.replace(/^.*\/|\.gzip$/g, "")}`);
  for (const [index, path] of paths.entries()) pyodide.FS.writeFile(path, installing[index]);
  pyodide.globals.set("wheels", paths.map((path) => `emfs:${path}`).join(" "));
  await pyodide.runPythonAsync(INSTALL);
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
  for (const path of [MICROPIP, ...paths]) pyodide.FS.unlink(path);
  return pyodide;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} root
 * @param {Sized[]} wheels
 * @param {() => void} onProgress
 */
export async function addWheels(pyodide, root, wheels, onProgress) {
  for (const files of await Promise.all(download(root, wheels, onProgress).map(inflate)))
    pyodide.unpackArchive(files, "zip", { extractDir: PACKAGES });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/**
 * An import cannot be told to pass the browser's cache by, so this replaces what is there.
 * @param {Start} order
 */
export function refetchScripts({ runtime, root }) {
  const urls = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => root + runtime.pyodide + name);
  return Promise.all(urls.map(async (url) => (await fetch(url, { cache: "reload" })).blob()));
}

/**
 * Asked for first, so that these compile while the larger files arrive.
 * @param {Start} order
 */
function importPyodide({ runtime, root }) {
  return Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (
      import(`${root}${runtime.pyodide}pyodide.mjs`)
    ),
    import(`${root}${runtime.pyodide}pyodide.asm.mjs`),
  ]);
}

/**
 * Each file is awaited only where it is used, so that Pyodide gets ready while the rest arrives.
 * @param {Start} order
 * @param {ReturnType<typeof importPyodide>} scripts
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {Promise<Uint8Array<ArrayBuffer>> | null} inflating the standard library
 * @param {Snapshot} [snapshot]
 */
async function boot({ runtime, root }, scripts, compiling, inflating, snapshot) {
  const folder = root + runtime.pyodide;
  const load = async () => {
    const [{ loadPyodide }, { default: createModule }] = await scripts;
    // Pyodide fetches these two itself, so it is handed what we have already asked for.
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await inflating : null);
    WebAssembly.instantiateStreaming = async (_, imports = {}) => link(await compiling, imports);
    return loadPyodide({
      indexURL: folder,
      lockFileContents: JSON.stringify(runtime.lock),
      async createPyodideModule(settings) {
        const made = await createModule({ ...settings, ...snapshot?.settings });
        (await snapshot?.contents)?.restoreMemory(made);
        // Pyodide would compile a line here, to import a module that the snapshot has.
        if (snapshot) made.API.rawRun = () => [0, ""];
        return made;
      },
      // These two are private to Pyodide: one reason that its version is pinned.
      ...{ _makeSnapshot: runtime.snapshots, _loadSnapshot: snapshot?.header },
    });
  };
  const [pyodide, contents] = await Promise.all([load(), snapshot?.contents, compiling, inflating]);
  self.fetch = network;
  contents?.restoreFiles(pyodide);
  return pyodide;
}
