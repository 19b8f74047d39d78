// Hands files to Python a batch at a time. `widgets/notebook/opening.py` decides what becomes of them.

/** @import { Form } from "../types.js" */
/** @import { Source } from "./choosing.js" */
import { dataUrl, fitted } from "./scaling.js";
import { attempt, say } from "./status.js";
import { follow, perform } from "./turning.js";

/** A batch ends at either of these, so that a slow phone has each done in a second or two. */
const BATCH_FILES = 100;
const BATCH_CHARACTERS = 2 ** 21;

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
    let [batch, characters] = [emptyBatch(), 0];
    for (const [done, { path, blob }] of files.entries()) {
      say(`Opening ${kind}: ${done + 1} of ${files.length}`);
      try {
        const data = await encode(await blob(), path);
        batch.path.push(path);
        batch.data.push(data);
        characters += data.length;
      } catch {
        unread.push(path);
      }
      const isFull = batch.path.length === BATCH_FILES || characters > BATCH_CHARACTERS;
      if (!isFull && done + 1 < files.length) continue;
      await step(door, kind, batch);
      [batch, characters] = [emptyBatch(), 0];
    }
  }
  return (await step(door, "finish", { unread })).fragment ?? "";
}

/** @returns {{ path: string[], data: string[] }} */
const emptyBatch = () => ({ path: [], data: [] });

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
