// Looks after the one worker that the whole site shares, and says how it is doing.

/** @import { FromWorker, Reply, Request, Stage } from "./types.js" */
import { plainRefusal } from "./feedback.js";
import { html, on, part, root, settings, settingsOf } from "./site.js";
import { handOverSnapshot } from "./snapshot-cache.js";

const START_PATIENCE = 60_000;
/** In seconds. They are counted one by one, so that those of a sleeping phone are left out. */
const REPLY_PATIENCE = 20;
const TOO_LONG = `That took more than ${REPLY_PATIENCE} seconds, so it was stopped. Nothing was changed.`;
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
/** Drawings that hung. Nobody asks for one, so it would come round again and again. */
const hung = new Set();

export const isReady = () => html.dataset.engine === "ready";

export function startEngine() {
  on("click", "[data-shell=retry]", tryAgain);
  adopt(lantern.firstWorker);
}

/** The fault may lie in the browser's own cache, so everything is fetched afresh. */
async function tryAgain() {
  html.dataset.engine = "loading";
  reloadIfReplaced();
  await fetch(lantern.workerScript, { cache: "reload" }).catch(Boolean);
  adopt(lantern.startWorker(false, true));
}

/** A page that the browser kept from before a deploy asks for files that are gone. */
async function reloadIfReplaced() {
  try {
    const response = await fetch(location.pathname, { cache: "reload" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.ok && settingsOf(page).build !== settings.build) location.reload();
  } catch {
    // There is no connection, which the reader has been told to check.
  }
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
    handOverSnapshot(root, message.restoring);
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
  const drawing = () => !request.action && JSON.stringify({ ...request, now: "" });
  if (hung.size && hung.has(drawing())) return { refusal: plainRefusal(TOO_LONG) };
  // Nothing is stored until a reply arrives, so asking a new worker again is safe.
  for (let attempt = 0; attempt < 2; attempt++) {
    await whenReady();
    const last = await send(JSON.stringify(request));
    if (last && "reply" in last) return JSON.parse(last.reply);
    if (last && "unreachable" in last) {
      reloadIfReplaced();
      return { refusal: plainRefusal(UNREACHABLE) };
    }
    const crash = last && "crashed" in last && !restored ? last.crashed : "";
    // Python survives an exception of its own. After anything else the worker is replaced.
    if (!crash.startsWith("PythonError")) adopt(lantern.startWorker(restored));
    if (crash) throw new Error(crash);
    if (last && "stage" in last) return stalled(last.stage, drawing());
  }
  throw new Error("Python did not answer.");
}

/**
 * A worker that took a job and then fell silent would do the same again, so it is not asked twice.
 * @param {Stage} stage
 * @param {string | false} drawing
 */
function stalled(stage, drawing) {
  if (stage === "running" && drawing) hung.add(drawing);
  return { refusal: plainRefusal(stage === "running" ? TOO_LONG : UNREACHABLE) };
}

/**
 * Gives the worker's answer. If it falls silent, gives the last that it said, if anything.
 * @param {string} request
 * @returns {Promise<FromWorker | null>}
 */
function send(request) {
  return new Promise((resolve) => {
    /** @type {FromWorker | null} */
    let last = null;
    let silence = 0;
    const finish = () => {
      clearInterval(clock);
      resolve(last);
    };
    const clock = setInterval(() => ++silence < REPLY_PATIENCE || finish(), 1_000);
    deliver = (message) => {
      [last, silence] = [message, 0];
      if (!("stage" in message)) finish();
    };
    worker?.postMessage(request);
  });
}
