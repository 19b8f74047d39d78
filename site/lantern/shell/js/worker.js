// Runs Python. It keeps nothing that matters, since a phone may end it at any time.

/** @import { FromWorker, Runtime, Sized } from "./types.js" */

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

const INSTALL = `
import micropip
await micropip.install(wheels.split(), deps=False)
from lantern.widgets.core.dispatch import handle
handle
`;

/** @type {(request: string) => string} */
let handle;

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      tell({ reply: handle(data) });
    } else {
      // Pyodide tells an iPad from a Mac by this, and workers lack it.
      Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
      handle = await start(data.runtime, data.root);
      tell({ ready: true });
    }
  } catch (error) {
    tell(typeof data === "string" ? { crashed: String(error) } : { failed: reason(error) });
  }
};

/** @param {unknown} error */
function reason(error) {
  return error instanceof Error ? (error.message.trim().split("\n").at(-1) ?? "") : String(error);
}

/**
 * Pyodide waits for ever on a missing or damaged file. So we fetch its files, and watch it compile.
 * @param {Runtime} runtime
 * @param {string} root
 * @returns {Promise<(request: string) => string>}
 */
function start(runtime, root) {
  return new Promise((resolve, reject) => {
    const files = [runtime.wasm, runtime.stdlib, runtime.micropip, ...runtime.wheels];
    const downloads = download(files, root, reject);
    self.fetch = (url) => {
      const path = new URL(String(url), location.href).pathname.slice(root.length);
      return downloads.get(path) ?? Promise.reject(new Error(`${path} is not part of the site.`));
    };
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(() => reject(new Error("The WebAssembly file is damaged or cut short.")));
      return instance;
    };
    install(runtime, root).then(resolve, reject);
  });
}

/**
 * @param {Runtime} runtime
 * @param {string} root
 */
async function install(runtime, root) {
  /** @param {Sized} file */
  const bytes = async ([path]) => new Uint8Array(await (await fetch(root + path)).arrayBuffer());
  const folder = root + runtime.pyodide;
  const [{ loadPyodide }, { default: createPyodideModule }, micropip] = await Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${folder}pyodide.mjs`)),
    import(`${folder}pyodide.asm.mjs`),
    bytes(runtime.micropip),
  ]);
  const wheels = Promise.all(runtime.wheels.map(bytes));
  const pyodide = await loadPyodide({
    indexURL: folder,
    stdLibURL: root + runtime.stdlib[0],
    lockFileContents: JSON.stringify(runtime.lock),
    createPyodideModule,
  });
  pyodide.unpackArchive(micropip, "wheel");
  const paths = runtime.wheels.map(([path]) => `/tmp/${path.split("/").at(-1)}`);
  for (const [index, wheel] of (await wheels).entries()) pyodide.FS.writeFile(paths[index], wheel);
  pyodide.globals.set("wheels", paths.map((path) => `emfs:${path}`).join(" "));
  return pyodide.runPythonAsync(INSTALL);
}

/**
 * Fetch every file at once, reporting progress and checking each one's size.
 * @param {Sized[]} files
 * @param {string} root
 * @param {(error: unknown) => void} fail
 * @returns {Map<string, Promise<Response>>}
 */
function download(files, root, fail) {
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;

  /** @param {Sized} file */
  async function one([path, size]) {
    const name = path.split("/").at(-1);
    const response = await fetch(root + path);
    if (!response.ok || !response.body) throw new Error(`${name} is missing from the site.`);
    let length = 0;
    const counter = new TransformStream({
      transform(chunk, controller) {
        length += chunk.length;
        arrived += chunk.length;
        tell({ progress: arrived / total });
        controller.enqueue(chunk);
      },
      flush() {
        if (length !== size) fail(new Error(`${name} was cut short.`));
      },
    });
    response.body.pipeTo(counter.writable).catch(() => fail(new Error(`${name} was cut short.`)));
    const readable = counter.readable.pipeThrough(
      new TransformStream({}, { highWaterMark: Infinity }),
    );
    return new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  }

  const downloads = new Map(files.map((file) => [file[0], one(file)]));
  for (const response of downloads.values()) response.catch(fail);
  return downloads;
}
