// Not losing anything: backups, reminders and persistent storage. None of it needs Python.

import { identify, LIST, listCampaigns } from "../campaign-list.js";
/** @import { Drawn } from "../types.js" */
import { plainRefusal, showRefusal } from "../feedback.js";
import { campaign, ELSEWHERE, FIRST, split } from "../scope.js";
import { html, now, part, root } from "../site.js";
import { read } from "../store.js";
import { backupFiles } from "./backup-files.js";
import { sendFiles } from "./sending.js";

/**
 * One campaign. `changed` is whether anything is in no backup. `remind` is when to say so, if it
 * is precious.
 * @typedef {{ changed?: boolean, remind?: number, made?: boolean }} Standing
 * @typedef {{ campaigns: Record<string, Standing>, asked?: boolean }} State
 */

/** Records that only make sense on this device. */
const LOCAL = /^(scratch|undo|journal|live-[a-z-]+)\//;
/** Records that are backed up, but that nobody would be sorry to lose. */
const SLIGHT = /^(attendance|campaigns|chosen|log|original|practice|preferences)\//;
const KEY = `${root} backup`;
const HOUR = 3_600_000;
/** Long enough never to interrupt the evening that made the changes. */
const PATIENCE = 18 * HOUR;
const SNOOZE = 6 * 24 * HOUR;

/** @param {(held: State) => void} [change] */
function state(change) {
  /** @type {State} */
  let held = { campaigns: {} };
  try {
    // Before there were campaigns, the first's standing lay at the top.
    const { asked, campaigns, ...first } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    held = { asked, campaigns: campaigns ?? { [FIRST]: first } };
    change?.(held);
    if (change) localStorage.setItem(KEY, JSON.stringify(held));
  } catch {
    // A browser that stores nothing has a notice of its own.
  }
  const all = Object.values(held.campaigns);
  const made = all.some((each) => each.made);
  const due = all.some((each) => each.remind || (made && each.changed));
  html.dataset.backup = due ? "due" : made ? "made" : "";
  return held;
}

/** @param {Standing} standing */
const isOverdue = ({ remind }) => Boolean(remind && remind < Date.now());

/**
 * Give no more reminders about campaigns that have been deleted.
 * @param {string[]} ids of those in play
 */
export function countOnly(ids) {
  const gone = Object.keys(state().campaigns).filter((id) => !ids.includes(id));
  for (const id of gone) state(({ campaigns }) => delete campaigns[id]);
}

/** @param {HTMLElement} button whose `data-campaign` names just one: if empty, the open one */
export async function backUp(button) {
  const only = button.dataset.campaign === "" ? campaign : button.dataset.campaign;
  const contents = await gather(only).catch(() => null);
  // An empty file would take the name of the day's good one.
  if (!contents?.length) {
    const where = only ? "in this campaign" : "on this device";
    const why = contents ? `Nothing is stored ${where} yet` : "What is stored cannot be read";
    return showRefusal(plainRefusal(`${why}, so no backup was made.`), button, true);
  }
  if (!(await sendFiles(button, backupFiles(contents, now())))) return;
  const { campaigns } = state((held) => {
    for (const { id, deleted } of contents) if (!deleted) held.campaigns[id] = { made: true };
  });
  if (!Object.values(campaigns).some(isOverdue)) document.getElementById("reminder")?.remove();
}

/**
 * Every campaign with its records, or `only` one. Nothing, if there is not a record among them.
 * @param {string | undefined} only
 */
async function gather(only) {
  const ids = only ? [only] : (await listCampaigns()).map(({ id }) => id);
  /** @param {string} id */
  const queryOf = (id) => (id === campaign ? "*" : `${ELSEWHERE}${id}/`);
  const found = await read(ids.map(queryOf));
  /** @param {string} id */
  const rowsOf = (id) =>
    (found.get(queryOf(id)) ?? [])
      .map((row) => ({ ...row, key: split(row.key)[1] }))
      .filter(({ key }) => !LOCAL.test(key) && !key.startsWith(LIST));
  const rows = new Map(ids.map((id) => [id, rowsOf(id)]));
  if (![...rows.values()].some(({ length }) => length)) return [];
  // Whatever stops this must not stop the backup.
  for (const id of ids) await identify(id).catch(Boolean);
  const listed = (await listCampaigns()).filter(({ id }) => rows.has(id));
  return listed.map((each) => ({ ...each, rows: rows.get(each.id) ?? [] }));
}

/** @param {Drawn} reply */
export function noteChanges({ writes, restored }) {
  /** Whether what changed is precious, by campaign. @type {Map<string, boolean>} */
  const touched = new Map();
  for (const written of Object.keys(writes)) {
    const [owner, key] = split(written);
    const id = key.startsWith(LIST) ? key.slice(LIST.length) : owner;
    if (!LOCAL.test(key)) touched.set(id, touched.get(id) || !SLIGHT.test(key));
  }
  if (!touched.size) return;
  const { asked } = state(({ campaigns }) => {
    for (const [id, precious] of touched) {
      const { changed, remind, made } = campaigns[id] ?? {};
      const next = remind ?? (precious ? Date.now() + PATIENCE : undefined);
      // A campaign that held nothing holds just what the backup does.
      const isSafe = restored && !(changed || remind || made);
      campaigns[id] = isSafe ? { made: true } : { made, changed: true, remind: next };
    }
  });
  if (asked || ![...touched.values()].includes(true)) return;
  askToKeep();
  if (html.hasAttribute("data-ios-tab")) {
    notify(
      "Safari erases your characters after seven days without a visit, and a Home Screen install starts empty.",
      "ios",
    );
  }
}

export async function askToKeep() {
  state((held) => Object.assign(held, { asked: true }));
  const granted = await navigator.storage?.persist?.().catch(() => false);
  html.dataset.storage = granted === undefined ? "unknown" : granted ? "kept" : "refused";
}

/** Show how things stand, on arriving at a page. */
export async function review() {
  const overdue = Object.entries(state().campaigns).filter(([, each]) => isOverdue(each));
  const where = overdue.some(([id]) => id === campaign) ? "" : " in another campaign";
  if (overdue.length) notify(`Your latest play${where} is in no backup yet.`);
  const kept = await navigator.storage?.persisted?.().catch(() => false);
  html.dataset.storage = kept === undefined ? "unknown" : kept ? "kept" : "unpromised";
}

/** @param {State} held */
function snooze({ campaigns }) {
  for (const each of Object.values(campaigns)) if (each.remind) each.remind = Date.now() + SNOOZE;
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
      if (!anchor) state(snooze);
      notice.remove();
    });
  }
}
