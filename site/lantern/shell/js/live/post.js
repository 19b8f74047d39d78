// Runs while a table is open. Python draws this device's letter into the widget `live-post`, and
// takes the letters of the others as taps on it.

/** @import { Drawn, Form } from "../types.js" */
/** @import { Post } from "./types.js" */
import { html, onReply, part } from "../site.js";
import { revisionsOf } from "../views.js";
import { inBackground } from "../widgets.js";
import "./ago.js";
import { startAsking } from "./asking.js";
import { Exchange } from "./exchange.js";
import { emptyOutbox } from "./outbox.js";
import { showPanel } from "./panel.js";
import { sendParcels } from "./parcels.js";

const BETWEEN_TRIES = 3_000;

const widget = Object.assign(document.createElement("lantern-widget"), { id: "w-live-post" });
widget.dataset.type = "live-post";

/** @type {Exchange | undefined} */
export let exchange;
/** Letters that Python has yet to take. Only a sender's newest matters. @type {Map<string, Form>} */
const unread = new Map();
let isReading = false;

export function startPost() {
  if (widget.isConnected) return;
  // Widgets are redrawn in the page's order, and other people are waiting for this one.
  part("#notices").prepend(widget);
  onReply((reply, source) => source === widget && follow(reply));
  document.addEventListener("visibilitychange", () => document.hidden || exchange?.reopen());
  for (const type of ["online", "offline"]) addEventListener(type, () => exchange?.reopen());
  // What would change a step under its prompt has been held back.
  part("#prompt").addEventListener("close", () => exchange && inBackground(widget, "catch_up", {}));
  startAsking(widget);
  const href = new URL("live.css", import.meta.url).href;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  redraw();
}

async function redraw() {
  if ("refusal" in (await inBackground(widget, "", {}))) setTimeout(redraw, BETWEEN_TRIES);
}

/** @param {Drawn} reply */
function follow(reply) {
  const drawn = postIn(reply.html);
  /** @type {Post | null} */
  const post = JSON.parse(drawn?.dataset.post ?? "null");
  if (exchange && lineOf(exchange.post) !== lineOf(post)) {
    exchange.close();
    exchange = undefined;
    unread.clear();
    if (!post) emptyOutbox();
  }
  if (!post) return showPanel(null);
  if (!exchange) {
    const posted = () => inBackground(widget, "posted", {});
    exchange = new Exchange(post, { receive, posted, redraw });
    exchange.reopen();
  }
  const seen = revisionsOf(reply.watch);
  exchange.update(post, async () => (await seen) === (await revisionsOf(reply.watch)));
  showPanel(post.me === post.host ? null : exchange);
  sendParcels(exchange, drawn?.dataset.parcels ?? "[]");
}

/**
 * The page's own copy may be an old view, or be waiting for later taps.
 * @param {string} drawing
 * @returns {HTMLElement | null}
 */
function postIn(drawing) {
  const template = Object.assign(document.createElement("template"), { innerHTML: drawing });
  return template.content.querySelector("[data-post]");
}

/**
 * What cannot change without connecting afresh.
 * @param {Post | null} post
 */
const lineOf = (post) => JSON.stringify(post && [post.me, post.table, post.host, post.relays]);

/** @type {import("./exchange.js").Python["receive"]} */
function receive(sender, sent, parts) {
  const fields = { sender, sent: String(sent), ...parts };
  unread.set(
    sender,
    Object.fromEntries(Object.entries(fields).map(([name, text]) => [name, [text]])),
  );
  readLetters();
}

/** One at a time, so that the reader's own taps never wait behind more than one. */
async function readLetters() {
  if (isReading) return;
  isReading = true;
  for (const [sender, form] of unread) {
    unread.delete(sender);
    const outcome = await inBackground(widget, "receive", {
      ...form,
      // Read when the tap runs, since one that is ahead of it may open a prompt.
      get busy() {
        return [String(part("#prompt").matches("[open]"))];
      },
    });
    // Storage or the network has failed. Python passes over a bad letter without refusing it.
    const hasFailed = "refusal" in outcome && !("deleted" in html.dataset);
    if (hasFailed) setTimeout(() => exchange?.deliver(sender), BETWEEN_TRIES);
  }
  isReading = false;
}
