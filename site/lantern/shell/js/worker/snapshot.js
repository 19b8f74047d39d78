// Python's memory, saved on this device after a start, so that the next start is a copy.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Start } from "../types.js" */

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

/** @param {Start} order */
const cacheName = ({ root }) => `${root} snapshot`;

/**
 * One made by another build or another browser can crash.
 * @param {Start} order
 */
const maker = ({ build, touchPoints }) =>
  encodeURI(`${build} ${touchPoints} ${navigator.userAgent}`);

/**
 * There is no Cache Storage on plain HTTP, and so never a snapshot.
 * @param {Start} order
 */
export async function findSnapshot(order) {
  const search = self.caches?.match(`${order.root}snapshot`, { cacheName: cacheName(order) });
  const response = await search?.catch(() => undefined);
  return response?.headers.get("Maker") === maker(order) ? response : undefined;
}

/** @param {Start} order */
export async function dropSnapshot(order) {
  await self.caches?.delete(cacheName(order)).catch(Boolean);
}

/**
 * @param {Start} order
 * @param {PyodideAPI} pyodide
 * @param {number} modules how many Python has loaded
 * @returns {Promise<string>} "kept", or why not
 */
export async function keepSnapshot(order, pyodide, modules) {
  try {
    const cache = await caches.open(cacheName(order));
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
    // Padded, so that the checksum's last word covers the last byte.
    const body = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 4));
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
      Checksum: checksum(body),
    };
    await cache.put(`${order.root}snapshot`, new Response(body, { headers }));
    return "kept";
  } catch (error) {
    return String(error);
  }
}

/** @param {Response} response */
export function readSnapshot(response) {
  const size = Number(response.headers.get("Memory"));
  // Pyodide takes this for a snapshot with no memory in it, and does not look until it is filled.
  const header = new Uint8Array(Number(response.headers.get("Header")));
  return {
    header,
    settings: { INITIAL_MEMORY: size },
    contents: readContents(response, header, size),
  };
}

/**
 * @param {Response} response
 * @param {Uint8Array} header
 * @param {number} memorySize
 */
async function readContents(response, header, memorySize) {
  const body = new Uint8Array(await response.arrayBuffer());
  if (checksum(body) !== response.headers.get("Checksum"))
    throw new Error("The snapshot is damaged.");
  let at = 0;
  /** @param {number} size */
  const take = (size) => {
    at += size;
    return body.subarray(at - size, at);
  };
  /** @type {Contents} */
  const contents = JSON.parse(new TextDecoder().decode(take(Number(response.headers.get("List")))));
  header.set(take(header.length));
  return {
    /**
     * @param {Uint8Array} heap
     * @param {number} used where the memory that nothing has touched yet begins
     */
    restoreMemory(heap, used) {
      const stored = new Set(contents.pages);
      for (const page of pageStarts(memorySize)) {
        if (stored.has(page)) heap.set(take(PAGE), page);
        else if (page < used && !isBlank(heap, page)) heap.fill(0, page, page + PAGE);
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

/**
 * A wrong bit in Python's memory might not crash it, but roll wrongly. This is FNV-1a, by the word.
 * @param {Uint8Array} bytes
 */
function checksum(bytes) {
  const words = wordsOf(bytes);
  let sum = bytes.length;
  for (let index = 0; index < words.length; index++)
    sum = Math.imul(sum ^ words[index], 16_777_619);
  return String(sum);
}
