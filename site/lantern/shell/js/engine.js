// Looks after the one worker that the whole site shares, and says how it is doing.

/** @import { FromWorker, Reply, Request } from "./types.js" */
import { plainRefusal } from "./feedback.js";
import { html, on, part } from "./site.js";

const START_PATIENCE = 60_000;
const REPLY_PATIENCE = 20_000;
const UNREACHABLE =
  "These rules have not reached this device yet. Check the connection, and try again.";
const NO_WEBASSEMBLY =
  "This browser has WebAssembly switched off, as an iPhone does in Lockdown Mode. You can still read.";

/** @type {Worker | undefined} */
let worker;
let restored = false;
let watchdog = 0;
/** @type {(message: FromWorker) => void} */
let deliver = () => {};
/** @type {(() => void)[]} */
const waiting = [];

export const isReady = () => html.dataset.engine === "ready";

export function startEngine() {
  on("click", "[data-shell=retry]", () => adopt(lantern.startWorker(false)));
  adopt(lantern.firstWorker);
}

/** @param {ReturnType<typeof lantern.startWorker>} started */
function adopt(started) {
  worker?.terminate();
  restored = false;
  html.dataset.engine = "loading";
  if (!started) return fail(NO_WEBASSEMBLY);
  worker = started.worker;
  hear({ progress: 0 });
  started.listen(hear);
}

/** @param {FromWorker} message */
function hear(message) {
  if ("progress" in message) {
    // The last tenth of the bar is Python starting.
    part("#engine progress").setAttribute("value", String(message.progress * 0.9));
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail("Nothing has arrived for a long while."), START_PATIENCE);
  } else if ("restoring" in message) {
    restored = true;
  } else if ("ready" in message) {
    clearTimeout(watchdog);
    Object.assign(html.dataset, { engine: "ready", startedFrom: message.ready });
    for (const wake of waiting.splice(0)) wake();
  } else if ("snapshot" in message) {
    html.dataset.snapshot = message.snapshot;
  } else if ("failed" in message) {
    fail(message.failed);
  } else {
    deliver(message);
  }
}

/**
 * @param {string} reason
 * @returns {void}
 */
function fail(reason) {
  // Whatever went wrong with a snapshot, the cure is to do without it.
  if (restored) return adopt(lantern.startWorker(true));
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
  // Nothing is stored until a reply arrives, so asking a new worker again is safe.
  for (let attempt = 0; attempt < 2; attempt++) {
    await whenReady();
    const message = await send(JSON.stringify(request));
    if (message && "reply" in message) return JSON.parse(message.reply);
    if (message && "unreachable" in message) return { refusal: plainRefusal(UNREACHABLE) };
    if (message && "crashed" in message && !restored) throw new Error(message.crashed);
    adopt(lantern.startWorker(restored));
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
