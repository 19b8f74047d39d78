// Hands files to Python a batch at a time. `widgets/notebook/opening.py` decides what becomes of them.

/** @import { Form } from "../types.js" */
/** @import { Source } from "./choosing.js" */
import { dataUrl, fitted } from "./scaling.js";
import { attempt, say } from "./status.js";
import { follow, perform } from "./turning.js";

/** A batch is read all at once, so it is what a slow phone can hold, and do in a few seconds. */
const PAGE_BATCH = 100;
const PICTURE_BATCH = 6;
const BATCH_BYTES = 2 ** 21;

/**
 * @param {() => Promise<Source[]>} gather
 * @param {boolean} toFront whether to go on to the folder's first page
 */
export function bringIn(gather, toFront = false) {
  attempt(async () => {
    say("Opening…");
    const from = location.href;
    // Outside the page, so that the reader can turn to another meanwhile.
    const door = Object.assign(document.createElement("lantern-widget"), { hidden: true });
    door.id = "notebook-door";
    Object.assign(door.dataset, { type: "notebook", options: '{"at": "door"}', pane: "" });
    const sources = await gather();
    document.body.append(door);
    const place = await send(door, sources, toFront).finally(() => door.remove());
    if (location.href === from) await follow(place);
  });
}

/**
 * Gives the place where the files now are.
 * @param {HTMLElement} door
 * @param {Source[]} sources
 * @param {boolean} toFront
 */
async function send(door, sources, toFront) {
  await step(door, "begin", {
    path: sources.map(({ path }) => path),
    size: sources.map(({ size }) => String(size)),
    to_front: [String(toFront)],
  });
  const wanted = { ...door.querySelector("p")?.dataset };
  /** @type {string[]} */
  const unread = [];
  for (const [kind, encode] of Object.entries({ pages: base64, pictures: fitted })) {
    const files = (wanted[kind]?.match(/\d+/g) ?? []).map((number) => sources[Number(number)]);
    let done = 0;
    for (const batch of batches(files, kind === "pages" ? PAGE_BATCH : PICTURE_BATCH)) {
      say(`Opening ${kind}: ${done} of ${files.length}`);
      const texts = await Promise.allSettled(
        batch.map(async ({ path, blob }) => encode(await blob(), path)),
      );
      const data = texts.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
      const paths = batch.map(({ path }) => path);
      unread.push(...paths.filter((_, at) => texts[at].status === "rejected"));
      const path = paths.filter((_, at) => texts[at].status === "fulfilled");
      await step(door, kind, { path, data });
      done += batch.length;
    }
  }
  return (await step(door, "finish", { unread })).fragment ?? "";
}

/**
 * @param {Source[]} files
 * @param {number} most in one batch
 */
function* batches(files, most) {
  /** @type {Source[]} */
  let batch = [];
  let bytes = 0;
  for (const file of files) {
    batch.push(file);
    bytes += file.size;
    if (batch.length < most && bytes < BATCH_BYTES && file !== files.at(-1)) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
}

/** @param {Blob} file */
const base64 = async (file) => (await dataUrl(file)).split(",")[1] ?? "";

/**
 * @param {HTMLElement} door
 * @param {string} action
 * @param {Form} form
 */
async function step(door, action, form) {
  const reply = await perform(door, `opening.${action}`, form);
  if (reply) return reply;
  throw new Error(door.querySelector(".refusal")?.textContent?.trim());
}
