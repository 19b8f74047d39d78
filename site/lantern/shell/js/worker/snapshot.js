// Python's memory, saved on this device after a start, so that the next start is a copy.
// One made elsewhere can crash, so its name holds the browser as well as the build.

/** @import { PyodideAPI } from "pyodide" */

const PACKAGES = "/lib/python3.14/site-packages";
/** Most of the memory is zeros. Only the pages that are not are stored. */
const PAGE = 4_096;

/**
 * Stored as JSON ahead of the pages and the files that it lists.
 * @typedef {{ size: number, pages: number[], files: [path: string, size: number][] }} Contents
 */

/** @param {string} root */
const cacheOf = (root) => caches.open(`${root} snapshot`);

/**
 * @param {string} root
 * @param {string} name
 */
export async function loadSnapshot(root, name) {
  try {
    const response = await (await cacheOf(root)).match(`${root}snapshot`);
    if (response?.headers.get("Name") !== encodeURI(name)) return null;
    return { read: () => read(response) };
  } catch {
    // There is no Cache Storage on plain HTTP.
    return null;
  }
}

/** @param {string} root */
export async function dropSnapshot(root) {
  await self.caches?.delete(`${root} snapshot`).catch(Boolean);
}

/**
 * @param {string} root
 * @param {string} name
 * @param {PyodideAPI} pyodide
 * @returns {Promise<string>} "kept", or why not
 */
export async function keepSnapshot(root, name, pyodide) {
  try {
    const cache = await cacheOf(root);
    pyodide.runPython("gc.collect(); gc.freeze(); None");
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    const pages = [];
    for (let at = 0; at < memory.length; at += PAGE) {
      if (wordsOf(memory.subarray(at, at + PAGE)).some(Boolean)) pages.push(at);
    }
    // A snapshot holds no files, and a game that is not loaded yet will want its own.
    const files = filesUnder(pyodide, PACKAGES).map((path) => ({
      path,
      data: pyodide.FS.readFile(path),
    }));
    /** @type {Contents} */
    const contents = {
      size: memory.length,
      pages,
      files: files.map(({ path, data }) => [path, data.length]),
    };
    const list = new TextEncoder().encode(JSON.stringify(contents));
    const parts = [
      list,
      ...pages.map((at) => memory.subarray(at, at + PAGE)),
      ...files.map(({ data }) => data),
    ];
    // Padded, so that the checksum's last word covers the last byte.
    const body = new Uint8Array(await new Blob([...parts, new Uint8Array(4)]).arrayBuffer());
    const headers = { Name: encodeURI(name), List: String(list.length), Checksum: checksum(body) };
    await cache.put(`${root}snapshot`, new Response(body, { headers }));
    return "kept";
  } catch (error) {
    return String(error);
  }
}

/** @param {Response} response */
async function read(response) {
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
  const memory = new Uint8Array(contents.size);
  for (const page of contents.pages) memory.set(take(Math.min(PAGE, contents.size - page)), page);
  return {
    memory,
    /** @param {PyodideAPI} pyodide */
    restoreFiles({ FS }) {
      const folders = new Set(contents.files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
      for (const folder of folders) FS.mkdirTree(folder);
      for (const [path, size] of contents.files) FS.writeFile(path, take(size).slice());
    },
  };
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
    .filter((name) => !/^(\.|micropip)|dist-info$/.test(name))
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
