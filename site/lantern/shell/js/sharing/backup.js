// Not losing anything: backups, reminders and persistent storage. None of it needs Python.

/** @import { Drawn } from "../types.js" */
import { plainRefusal, showRefusal } from "../feedback.js";
import { html, now, part, root } from "../site.js";
import { read } from "../store.js";
import { backupFiles } from "./backup-files.js";
import { sendFiles } from "./sending.js";

/**
 * `changed` is whether anything is in no backup. `remind` is when to say so, if it is precious.
 * @typedef {{ changed?: boolean, remind?: number, made?: boolean, asked?: boolean }} State
 */

/** Records that only make sense on this device. */
const LOCAL = /^(scratch|undo|journal)\//;
/** A game's records, and its table options: what a reader would be sorry to lose. */
const PRECIOUS = /^([a-z]+-|options\/)/;
const KEY = `${root} backup`;
const HOUR = 3_600_000;
/** Long enough never to interrupt the evening that made the changes. */
const PATIENCE = 18 * HOUR;
const SNOOZE = 6 * 24 * HOUR;

/** @param {State} changes */
function state(changes = {}) {
  /** @type {State} */
  let held = changes;
  try {
    held = { ...JSON.parse(localStorage.getItem(KEY) ?? "{}"), ...changes };
    if (Object.keys(changes).length) localStorage.setItem(KEY, JSON.stringify(held));
  } catch {
    // A browser that stores nothing has a notice of its own.
  }
  html.dataset.backup =
    held.remind || (held.made && held.changed) ? "due" : held.made ? "made" : "";
  return held;
}

/** @param {HTMLElement} button */
export async function backUp(button) {
  const stored = await read(["*"]).catch(() => null);
  const rows = stored?.get("*")?.filter((row) => !LOCAL.test(row.key)) ?? [];
  // An empty file would take the name of the day's good one.
  if (!rows.length) {
    const why = stored ? "Nothing is stored on this device yet" : "What is stored cannot be read";
    return showRefusal(plainRefusal(`${why}, so no backup was made.`), button, true);
  }
  if (await sendFiles(button, backupFiles(rows, now()))) {
    state({ changed: false, remind: undefined, made: true });
    document.getElementById("reminder")?.remove();
  }
}

/** @param {Drawn} reply */
export function noteChanges({ writes, restored }) {
  const keys = Object.keys(writes).filter((key) => !LOCAL.test(key));
  if (!keys.length) return;
  const { changed, remind, made, asked } = state();
  const precious = keys.some((key) => PRECIOUS.test(key));
  // A device that held nothing holds just what the backup does.
  if (restored && !(changed || remind || made)) state({ made: true });
  else state({ changed: true, remind: remind ?? (precious ? Date.now() + PATIENCE : undefined) });
  if (asked || !precious) return;
  askToKeep();
  if (html.hasAttribute("data-ios-tab")) {
    notify(
      "Safari erases your characters after seven days without a visit, and a Home Screen install starts empty.",
      "ios",
    );
  }
}

export async function askToKeep() {
  state({ asked: true });
  const granted = await navigator.storage?.persist?.().catch(() => false);
  html.dataset.storage = granted === undefined ? "unknown" : granted ? "kept" : "refused";
}

/** Show how things stand, on arriving at a page. */
export async function review() {
  const { remind } = state();
  if (remind && remind < Date.now()) notify("Your latest play is in no backup yet.");
  const kept = await navigator.storage?.persisted?.().catch(() => false);
  html.dataset.storage = kept === undefined ? "unknown" : kept ? "kept" : "unpromised";
}

/**
 * @param {string} text
 * @param {string} anchor the section of the backup page that says more
 */
function notify(text, anchor = "") {
  if (document.getElementById("reminder")) return;
  const notice = document.createElement("p");
  Object.assign(notice, { id: "reminder", className: "notice" });
  notice.innerHTML = `<span></span>
    <button type="button" data-shell="export">Back up</button>
    <a class="button quiet" href="${root}backup/#${anchor}">More</a>
    <button type="button" class="quiet">Later</button>`;
  part("#notices").append(notice);
  part("#reminder span").textContent = text;
  for (const way of notice.querySelectorAll(".quiet")) {
    way.addEventListener("click", () => {
      if (!anchor) state({ remind: Date.now() + SNOOZE });
      notice.remove();
    });
  }
}
