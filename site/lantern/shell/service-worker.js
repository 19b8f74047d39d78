// Keeps one whole version of the site. Files are stored under their hashes, so an update fetches
// only what has changed, and nothing is stored that is not exactly what this version was built with.

/** The hash of each file, by its path. The build fills this in. @type {Record<string, string>} */
const FILES = {};
/** The same for large files, which are stored only once they are wanted. @type {typeof FILES} */
const ON_USE = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href).pathname;
const AT_ONCE = 4;
const VERSIONS = `${root}versions`;
const PYTHON = /^runtime\/(pyodide-\d[^/]*|[0-9a-f]{12})\//;

/** @type {Promise<Cache> | undefined} */
let opened;
const files = () => (opened ??= caches.open(`${root} files`));
/**
 * Python's files already have paths that change when they do, and a browser keeps a script's
 * compiled code only if it is stored under its own address.
 * @param {[string, string]} file its path and its hash
 */
const keyOf = ([path, hash]) => root + (PYTHON.test(path) ? path : `file/${hash}`);

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(tidy().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take over") return event.waitUntil(worker.skipWaiting());
  // The browser may have thrown files away since they were stored, so look and mend.
  opened = undefined;
  const whole = fill().then(
    () => "ready",
    () => "incomplete",
  );
  event.waitUntil(whole.then((offline) => event.source?.postMessage({ offline })));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method === "GET" && url.href.startsWith(location.origin + root)) {
    event.respondWith(respond(event, url));
  }
});

/**
 * @param {FetchEvent} event
 * @param {URL} url
 */
async function respond(event, url) {
  const { request } = event;
  const path = url.pathname.slice(root.length).replace(/(^|\/)$/, "$1index.html");
  if (`${path}/index.html` in FILES) return Response.redirect(`${url.pathname}/${url.search}`);
  const held = await stored(path);
  if (held) return partOf(held, request.headers.get("Range"));
  try {
    const response = await fetch(request);
    if (path in ON_USE && isWhole(response)) event.waitUntil(keep(path, response.clone()));
    return response;
  } catch (error) {
    const lost = request.mode === "navigate" && (await stored("404.html"));
    if (lost) return new Response(lost.body, { status: 404, headers: lost.headers });
    throw error;
  }
}

/**
 * Safari plays sound and film only from a server that answers for a range of bytes.
 * @param {Response} whole
 * @param {string | null} range
 */
async function partOf(whole, range) {
  const [, from, to] = range?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (!from && !to) return whole;
  const body = await whole.blob();
  const start = from ? Number(from) : Math.max(body.size - Number(to), 0);
  const end = from && to ? Math.min(Number(to) + 1, body.size) : body.size;
  if (start >= end) {
    return new Response(null, {
      status: 416,
      headers: { "Content-Range": `bytes */${body.size}` },
    });
  }
  const headers = new Headers(whole.headers);
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${body.size}`);
  headers.set("Content-Length", String(end - start));
  return new Response(body.slice(start, end), { status: 206, headers });
}

/**
 * A player may ask for the range that is all of a file.
 * @param {Response} response
 */
function isWhole({ status, headers }) {
  const [, last, size] = headers.get("Content-Range")?.match(/^bytes 0-(\d+)\/(\d+)$/) ?? [];
  return status === 200 || Number(last) + 1 === Number(size);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  try {
    const hash = ON_USE[path] ?? "";
    const whole = await verified(response, hash);
    if (whole) await (await files()).put(keyOf([path, hash]), whole);
  } catch {
    // With no room for it, it is fetched again when it is next wanted.
  }
}

/**
 * Safari's Cache Storage sometimes fails. The file is then as good as not there.
 * @param {string} path
 */
async function stored(path) {
  try {
    // A tab that is still playing on the last version may yet ask for one of its scripts.
    const hash =
      FILES[path] ??
      ON_USE[path] ??
      (/^(assets|runtime)\//.test(path) && (await versions())[1]?.[path]);
    return hash ? await (await files()).match(keyOf([path, hash])) : undefined;
  } catch {
    opened = undefined;
  }
}

async function fill() {
  const cache = await files();
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = Object.entries(FILES).filter((file) => !held.has(keyOf(file)));
  const lane = async () => {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const [path, hash] = file;
      // The browser's own cache saves fetching Python twice, but may hold an older page.
      const url = root + path.replace(/(^|\/)index\.html$/, "$1");
      const response =
        (await verified(await fetch(url, { cache: "force-cache" }), hash)) ??
        (await verified(await fetch(url, { cache: "reload" }), hash));
      if (!response) throw new Error(`${path} is not of this version.`);
      await cache.put(keyOf(file), response);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}

/**
 * @param {Response} response
 * @param {string} hash
 */
async function verified(response, hash) {
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return hex.startsWith(hash) ? new Response(body, { headers }) : null;
}

/**
 * The lists of this version and the one before.
 * @returns {Promise<Record<string, string>[]>}
 */
async function versions() {
  return (await (await files()).match(VERSIONS))?.json() ?? [];
}

async function tidy() {
  const cache = await files();
  const kept = [FILES, ...(await versions()).slice(0, 1)];
  await cache.put(VERSIONS, new Response(JSON.stringify(kept)));
  const wanted = new Set([
    VERSIONS,
    ...[ON_USE, ...kept].flatMap((version) => Object.entries(version).map(keyOf)),
  ]);
  const stale = (await cache.keys()).filter(({ url }) => !wanted.has(new URL(url).pathname));
  await Promise.all(stale.map((request) => cache.delete(request)));
}
