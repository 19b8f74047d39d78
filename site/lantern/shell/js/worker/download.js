// Fetching Python's files. Pyodide would wait for ever on a missing or damaged one, so we do it.

/** @import { Sized } from "../types.js" */

/** Each report costs a repaint, which a fast connection would pay for in its start. */
const BETWEEN_REPORTS = 300;

/** @type {RequestCache} */
let cache = "default";

/** After a fault: the browser's own cache may hold a file that was cut short. */
export function bypassCache() {
  cache = "reload";
}

/**
 * Start fetching `files` all at once.
 * @param {string} root
 * @param {Sized[]} files
 * @param {(progress: number) => void} [onProgress]
 */
export function download(root, files, onProgress = () => {}) {
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;
  let told = performance.now();
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    if (arrived < total && performance.now() - told < BETWEEN_REPORTS) return;
    told = performance.now();
    onProgress(arrived / total);
  };
  return files.map((file) => open(root, file, count));
}

/**
 * @param {string} root
 * @param {Sized} file
 * @param {(bytes: number) => void} count
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
 */
async function open(root, [path, size], count) {
  const name = path.split("/").at(-1);
  const response = await fetch(root + path, { cache });
  if (!response.ok || !response.body) throw new Error(`${name} is missing from the site.`);
  const reader = response.body.getReader();
  let length = 0;
  return new ReadableStream({
    async pull(controller) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (!value && length !== size) throw new Error(`${name} was cut short.`);
      if (!value) return controller.close();
      length += value.length;
      count(value.length);
      controller.enqueue(value);
    },
  });
}

/**
 * An archive is stored whole and then gzipped: that is smaller, and spares Python the inflating.
 * @param {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>} body
 */
export async function inflate(body) {
  const plain = new Response((await body).pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await plain.arrayBuffer().catch(damaged("A Python archive")));
}

/** @param {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>} body */
export async function compile(body) {
  const response = new Response(await body, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(response).catch(damaged("The WebAssembly file"));
}

/** @param {string} what */
function damaged(what) {
  return () => Promise.reject(new Error(`${what} is damaged or cut short.`));
}
