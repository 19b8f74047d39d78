// Where Python's snapshot is kept. The worker writes it, and the page reads it back for the worker.

const FNV_PRIME = 16_777_619;
/** The checksum takes this many bytes at a step, so a snapshot is padded by as many. */
export const STRIDE = 16;

/** @param {string} root */
const cacheName = (root) => `${root} snapshot`;

/**
 * There is no Cache Storage on plain HTTP, and so never a snapshot.
 * @param {string} root
 */
export async function cachedSnapshot(root) {
  const search = self.caches?.match(`${root}snapshot`, { cacheName: cacheName(root) });
  return search?.catch(() => undefined);
}

/**
 * Gives a function that stores a snapshot. It fails first, where there is nowhere to store one.
 * @param {string} root
 */
export async function openSnapshotCache(root) {
  const cache = await caches.open(cacheName(root));
  return (/** @type {Response} */ snapshot) => cache.put(`${root}snapshot`, snapshot);
}

/** @param {string} root */
export async function dropSnapshot(root) {
  await self.caches?.delete(cacheName(root)).catch(Boolean);
}

/**
 * The worker is busy linking Python, and the page is idle. It is sent null if the bytes are wrong.
 * @param {string} root
 * @param {import("./types.js").Restoring} wanted
 */
export async function handOverSnapshot(root, wanted) {
  const body = await (await cachedSnapshot(root))?.arrayBuffer().catch(() => undefined);
  if (body && checksum(body) === wanted.checksum) wanted.port.postMessage(body, [body]);
  else wanted.port.postMessage(null);
}

/**
 * A wrong bit in Python's memory might not crash it, but roll wrongly.
 * This is FNV-1a by the word, as four sums, which a processor works out side by side.
 * @param {ArrayBuffer} body
 */
export function checksum(body) {
  const words = new Int32Array(body, 0, body.byteLength >> 2);
  let [a, b, c, d] = [1, 1, 1, body.byteLength];
  for (let index = 0; index + 3 < words.length; index += 4) {
    a = Math.imul(a ^ words[index], FNV_PRIME);
    b = Math.imul(b ^ words[index + 1], FNV_PRIME);
    c = Math.imul(c ^ words[index + 2], FNV_PRIME);
    d = Math.imul(d ^ words[index + 3], FNV_PRIME);
  }
  return [a, b, c, d].join();
}
