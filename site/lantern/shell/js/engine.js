// Starts the one worker that the whole site shares, and says how that is going.

/** @import { FromWorker, Reply, Request } from "./types.js" */
import { html, on, part, root, settings } from "./site.js";

const START_PATIENCE = 45_000;
const REPLY_PATIENCE = 15_000;
const NO_WEBASSEMBLY =
  "This browser has WebAssembly switched off, as an iPhone does in Lockdown Mode. You can still read.";

/** @type {Worker | undefined} */
let worker;
let watchdog = 0;
/** @type {(message: FromWorker) => void} */
let deliver = () => {};
/** @type {(() => void)[]} */
const waiting = [];

export const isReady = () => html.dataset.engine === "ready";

export function startEngine() {
  on("click", "[data-shell=retry]", start);
  start();
}

function start() {
  worker?.terminate();
  html.dataset.engine = "loading";
  if (typeof WebAssembly !== "object") return fail(NO_WEBASSEMBLY);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () => fail("A script could not be loaded.");
  worker.postMessage({ runtime: settings.runtime, root, touchPoints: navigator.maxTouchPoints });
  hear({ progress: 0 });
}

/** @param {FromWorker} message */
function hear(message) {
  if ("progress" in message) {
    // The last tenth of the bar is Python starting.
    part("#engine progress").setAttribute("value", String(message.progress * 0.9));
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail("Nothing has arrived for a long while."), START_PATIENCE);
  } else if ("ready" in message) {
    clearTimeout(watchdog);
    html.dataset.engine = "ready";
    for (const wake of waiting.splice(0)) wake();
  } else if ("failed" in message) {
    fail(message.failed);
  } else {
    deliver(message);
  }
}

/** @param {string} reason */
function fail(reason) {
  clearTimeout(watchdog);
  worker?.terminate();
  part("#engine-fault span").textContent = reason;
  html.dataset.engine = "failed";
}

/** Waits through any failed start, so that a tap is still there after "Try again". */
export function whenReady() {
  return isReady() ? Promise.resolve() : new Promise((wake) => waiting.push(() => wake(null)));
}

/**
 * Ask Python. Only one question may be open at a time.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export async function ask(request) {
  // Nothing is stored until a reply arrives, so asking a fresh worker again is safe.
  for (let attempt = 0; attempt < 2; attempt++) {
    await whenReady();
    const message = await send(JSON.stringify(request));
    if (message && "reply" in message) return JSON.parse(message.reply);
    if (message && "crashed" in message) throw new Error(message.crashed);
    start();
  }
  throw new Error("Python did not answer.");
}

/**
 * @param {string} request
 * @returns {Promise<FromWorker | null>}
 */
function send(request) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), REPLY_PATIENCE);
    deliver = (message) => {
      clearTimeout(timer);
      resolve(message);
    };
    worker?.postMessage(request);
  });
}
