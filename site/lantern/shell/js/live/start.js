// Fetches the live table's scripts once this campaign has a table, or the reader sets about one.

import { plainRefusal, showRefusal } from "../feedback.js";
import { on, onReply } from "../site.js";
import { onWriteElsewhere, read } from "../store.js";

/** This record is there while a table is open. */
const TABLE = "live-table/open";

const BETWEEN_TRIES = 3_000;
const UNREACHABLE = "The live table has not reached this device. Check the connection, and reload.";

export function startLive() {
  onReply(({ writes }) => TABLE in writes && look());
  onWriteElsewhere((keys) => keys.includes(TABLE) && look());
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("lantern-arrived", () => {
    if (document.querySelector("#page [data-type=live]")) import("./opening.js").catch(Boolean);
  });
  on("click", "[data-shell=test-relays]", async (button) => {
    (await opening(button))?.testRelays(button);
  });
  document.addEventListener("submit", withKeys, { capture: true });
  look();
}

async function look() {
  try {
    if ((await read([TABLE])).get(TABLE)?.length) (await import("./post.js")).startPost();
  } catch {
    setTimeout(look, BETWEEN_TRIES);
  }
}

/**
 * A form with the field `fresh` waits for what only JavaScript can add to it.
 * @param {SubmitEvent} event
 */
async function withKeys(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.matches("[data-type=live] :has([name=fresh])")))
    return;
  event.preventDefault();
  event.stopPropagation();
  (await opening(form))?.submit(form, event.submitter);
}

/** @param {Element} source where to say that it has not come */
function opening(source) {
  return import("./opening.js").catch(() => showRefusal(plainRefusal(UNREACHABLE), source, true));
}
