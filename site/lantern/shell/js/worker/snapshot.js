// Python's memory, saved on this device after a start, so that the next start is a copy.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Start } from "../types.js" */
import { cachedSnapshot, checksum, openSnapshotCache, STRIDE } from "../snapshot-cache.js";

export const PACKAGES = "/lib/python3.14/site-packages";
const STANDARD_LIBRARY = "/lib/python314.zip";
/** Over half of the memory is zeros. Only the pages that are not are stored, and copied back. */
const PAGE = 4_096;

// Pyodide evaluates these four lines at every start. With their code in the snapshot, the browser
// need not compile Python's compiler. It gives the files that have been imported, and are done with.
const PREPARE = `
import _pyodide._base as base, gc, sys
lines = (
    "{}",
    "import importlib; importlib",
    "import __main__; __main__.__dict__",
    "import builtins; builtins.__dict__",
)
if not hasattr(base, "compiled"):
    base.compiled = {line: base.CodeRunner(line).compile() for line in lines}
    base.eval_code = lambda line, names=None: (
        base.compiled.get(line) or base.CodeRunner(line).compile()
    ).run(names)
gc.unfreeze()
gc.collect()
gc.freeze()
" ".join(getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
`;

/**
 * Stored as JSON, ahead of Pyodide's own header and the pages and files that it lists.
 * @typedef {{ pages: number[], files: [string, number][] }} Contents
 * @typedef {ReturnType<typeof readSnapshot>} Snapshot
 */
/**
 * Emscripten's module, before Python has run.
 * @typedef {object} Linked
 * @property {Uint8Array} HEAPU8
 * @property {(more: number) => number} _sbrk
 * @property {() => number} _emscripten_stack_get_end
 * @property {() => number} _emscripten_stack_get_base
 */

/**
 * One made by another build or another browser can crash.
 * @param {Start} order
 */
const maker = ({ build, touchPoints }) =>
  encodeURI(`${build} ${touchPoints} ${navigator.userAgent}`);

/**
 * The headers of the stored snapshot, if it is one that this start can use.
 * @param {Start} order
 */
export async function findSnapshot(order) {
  const headers = (await cachedSnapshot(order.root))?.headers;
  return headers?.get("Maker") === maker(order) ? headers : undefined;
}

/**
 * @param {Start} order
 * @param {PyodideAPI} pyodide
 * @param {number} modules how many Python has loaded
 * @returns {Promise<string>} "kept", or why not
 */
export async function keepSnapshot(order, pyodide, modules) {
  try {
    const store = await openSnapshotCache(order.root);
    const imported = new Set(pyodide.runPython(PREPARE).split(" "));
    const whole = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    const header = whole.subarray(0, wordsOf(whole)[1]);
    const memory = whole.subarray(header.length);
    const pages = pageStarts(memory.length).filter((at) => !isBlank(memory, at));
    // A snapshot holds no files, and code that is not loaded yet will want its own.
    const unread = filesUnder(pyodide, PACKAGES).filter((path) => !imported.has(path));
    const paths = [STANDARD_LIBRARY, ...unread];
    const files = paths.map((path) => pyodide.FS.readFile(path));
    /** @type {Contents} */
    const contents = {
      pages,
      files: paths.map((path, index) => [path, files[index].length]),
    };
    const list = new TextEncoder().encode(JSON.stringify(contents));
    const parts = [list, header, ...pages.map((at) => memory.subarray(at, at + PAGE)), ...files];
    const body = new Uint8Array(parts.reduce((sum, part) => sum + part.length, STRIDE));
    let at = 0;
    for (const part of parts) {
      body.set(part, at);
      at += part.length;
    }
    const headers = {
      Maker: maker(order),
      Modules: `${modules}`,
      List: `${list.length}`,
      Header: `${header.length}`,
      Memory: `${memory.length}`,
      Checksum: checksum(body.buffer),
    };
    await store(new Response(body, { headers }));
    return "kept";
  } catch (error) {
    return String(error);
  }
}

/**
 * @param {Headers} headers
 * @param {MessagePort} port where the page will send the snapshot's bytes
 */
export function readSnapshot(headers, port) {
  // Pyodide takes this for a snapshot with no memory in it, and does not look until it is filled.
  const header = new Uint8Array(Number(headers.get("Header")));
  return {
    header,
    settings: { INITIAL_MEMORY: Number(headers.get("Memory")) },
    contents: readContents(headers, port, header),
  };
}

/**
 * @param {Headers} headers
 * @param {MessagePort} port
 * @param {Uint8Array} header
 */
async function readContents(headers, port, header) {
  /** @type {MessageEvent<ArrayBuffer | null>} */
  const { data } = await new Promise((arrive) => {
    port.onmessage = arrive;
  });
  port.close();
  if (!data) throw new Error("The snapshot is damaged.");
  const body = new Uint8Array(data);
  let at = 0;
  /** @param {number} size */
  const take = (size) => {
    at += size;
    return body.subarray(at - size, at);
  };
  /** @type {Contents} */
  const contents = JSON.parse(new TextDecoder().decode(take(Number(headers.get("List")))));
  header.set(take(header.length));
  return {
    /** @param {Linked} linked */
    restoreMemory(linked) {
      // Nothing has touched what lies past `used`, and nothing reads what is left on the stack.
      const [heap, used] = [linked.HEAPU8, linked._sbrk(0)];
      const [low, high] = [linked._emscripten_stack_get_end(), linked._emscripten_stack_get_base()];
      const matters = (/** @type {number} */ page) =>
        page < low || (page + PAGE > high && page < used);
      const stored = new Set(contents.pages);
      for (const page of pageStarts(Number(headers.get("Memory")))) {
        if (stored.has(page)) heap.set(take(PAGE), page);
        else if (matters(page) && !isBlank(heap, page)) heap.fill(0, page, page + PAGE);
      }
    },
    /** @param {PyodideAPI} pyodide */
    restoreFiles({ FS }) {
      const folders = new Set(contents.files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
      for (const folder of folders) FS.mkdirTree(folder);
      for (const [path, size] of contents.files) FS.writeFile(path, take(size));
    },
  };
}

/** @param {number} size */
function pageStarts(size) {
  return Array.from({ length: size / PAGE }, (_, page) => page * PAGE);
}

/**
 * @param {Uint8Array} memory
 * @param {number} page
 */
function isBlank(memory, page) {
  const words = wordsOf(memory.subarray(page, page + PAGE));
  for (let index = 0; index < words.length; index++) if (words[index]) return false;
  return true;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(pyodide, folder) {
  const { FS } = pyodide;
  /** @type {string[]} */
  const names = FS.readdir(folder);
  return names
    .filter((name) => !/^\.|dist-info$/.test(name))
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesUnder(pyodide, path) : path));
}

/** @param {Uint8Array} bytes */
function wordsOf(bytes) {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}
