// Keeps one whole version of the site. Files are stored under their hashes, so an update fetches
// only what has changed, and nothing is stored that is not exactly what this version was built with.

/** The hash of each file, by its path. The build fills this in. @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href).pathname;
const AT_ONCE = 4;
const VERSIONS = `${root}versions`;

/** @type {Promise<Cache> | undefined} */
let opened;
const files = () => (opened ??= caches.open(`${root} files`));
/**
 * Python's files already have paths that change when they do, and a browser keeps a script's
 * compiled code only if it is stored under its own address.
 * @param {[string, string]} file its path and its hash
 */
const keyOf = ([path, hash]) => root + (path.startsWith("runtime/") ? path : `file/${hash}`);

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
    event.respondWith(respond(event.request, url));
  }
});

/**
 * @param {Request} request
 * @param {URL} url
 */
async function respond(request, url) {
  const path = url.pathname.slice(root.length).replace(/(^|\/)$/, "$1index.html");
  if (`${path}/index.html` in FILES) return Response.redirect(`${url.pathname}/${url.search}`);
  const held = await stored(path);
  if (held) return held;
  try {
    return await fetch(request);
  } catch (error) {
    const lost = request.mode === "navigate" && (await stored("404.html"));
    if (lost) return new Response(lost.body, { status: 404, headers: lost.headers });
    throw error;
  }
}

/**
 * Safari's Cache Storage sometimes fails. The file is then as good as not there.
 * @param {string} path
 */
async function stored(path) {
  try {
    // A tab that is still playing on the last version may yet ask for one of its scripts.
    const hash = FILES[path] ?? (/^(assets|runtime)\//.test(path) && (await versions())[1]?.[path]);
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
      const response =
        (await verified(path, hash, "force-cache")) ?? (await verified(path, hash, "reload"));
      if (!response) throw new Error(`${path} is not of this version.`);
      await cache.put(keyOf(file), response);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}

/**
 * @param {string} path
 * @param {string} hash
 * @param {RequestCache} cache
 */
async function verified(path, hash, cache) {
  const response = await fetch(root + path.replace(/(^|\/)index\.html$/, "$1"), { cache });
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
    ...kept.flatMap((version) => Object.entries(version).map(keyOf)),
  ]);
  const stale = (await cache.keys()).filter(({ url }) => !wanted.has(new URL(url).pathname));
  await Promise.all(stale.map((request) => cache.delete(request)));
}
