// The path of a tap: read the records, ask Python, store its writes, then show its HTML.

/** @import { Drawn, Form, Reply } from "./types.js" */
import { applyFilters } from "./controls.js";
import { ask, isReady, whenReady } from "./engine.js";
import { announce, clearRefusals, plainRefusal, showRefusal } from "./feedback.js";
import { followFocus, keepFocus, moveFocus, uncover } from "./focus.js";
import { morph } from "./morph.js";
import { closePrompt, showPrompt } from "./prompt.js";
import { now, root, settings } from "./site.js";
import { commit, finds, onWriteElsewhere, read } from "./store.js";
import { keepView, revisionsOf, storedView } from "./views.js";

/**
 * @typedef {object} Tap
 * @property {HTMLElement} widget
 * @property {string} action
 * @property {Form} form
 * @property {HTMLElement} source the form or button that was used
 * @property {boolean} [live] made by typing, so a refusal waits until the reader has finished
 * @property {Form} [prompt]
 */

/** Nearly every action reads these. Sending them unasked saves two trips. */
const USUAL_READS = ["preferences/device", "journal/count"];

const MOST_TRIPS = 500;

/** @type {Tap[]} */
const taps = [];
/** Widgets to draw again once no tap is waiting. @type {Set<HTMLElement>} */
const stale = new Set();
/** What each action of each widget last read, to send unasked next time. @type {Map<string, string[]>} */
const lastReads = new Map();
let working = false;

/** @returns {HTMLElement[]} */
const widgets = () =>
  [...document.querySelectorAll("lantern-widget")].filter((each) => each instanceof HTMLElement);

/** @param {HTMLElement} widget */
const watched = (widget) => widget.dataset.watch?.split(" ").filter(Boolean) ?? [];

export function startWidgets() {
  onWriteElsewhere((keys) => refresh(keys));
  // A sleeping tab hears nothing of what the others wrote.
  document.addEventListener("visibilitychange", () => document.hidden || showStored());
}

/** Show each widget's stored view at once, and have Python redraw those that are out of date. */
export async function showStored() {
  document.body.dataset.working = "";
  const shown = widgets().map(async (widget) => {
    const view = await storedView(widget);
    const revisions = await revisionsOf(view?.watch ?? watched(widget));
    if (view) show(widget, view.html, view.watch);
    if (revisions === (view?.revisions ?? "")) return;
    markStale(widget);
    // These fields hold old values, which must not be saved over the new. The redraw frees them.
    for (const part of widget.querySelectorAll("details, [data-live] :is(input, textarea, select)"))
      part.toggleAttribute("inert", true);
  });
  await Promise.all(shown);
  work();
}

/** @param {Tap} tap */
export function enqueue(tap) {
  /** @param {Tap} other */
  const repeats = (other) => other.source === tap.source && other.action === tap.action;
  const last = taps.at(-1);
  // Typing needs only its latest state, and an impatient second tap is not a second roll.
  if (last && repeats(last) && tap.live) taps.pop();
  if (!isReady() && !tap.live && taps.some((other) => repeats(other) && sameForm(other, tap)))
    return;
  taps.push(tap);
  if (!isReady() && !tap.live) tap.widget.dataset.waiting = "";
  work();
}

/**
 * @param {Tap} one
 * @param {Tap} other
 */
function sameForm(one, other) {
  return JSON.stringify(one.form) === JSON.stringify(other.form);
}

/** @param {HTMLElement} widget */
function markStale(widget) {
  stale.add(widget);
  widget.ariaBusy = "true";
}

/**
 * @param {string[]} keys
 * @param {HTMLElement} [except]
 */
function refresh(keys, except) {
  for (const widget of widgets()) {
    const affected = watched(widget).some((query) => keys.some((key) => finds(query, key)));
    if (affected && widget !== except) markStale(widget);
  }
  work();
}

async function work() {
  document.body.dataset.working = "";
  if (working) return;
  working = true;
  while (taps.length || stale.size) {
    await whenReady();
    const [widget] = stale;
    const tap = taps.shift() ?? { widget, action: "", form: {}, source: widget };
    if (!tap.action) stale.delete(widget);
    try {
      if (tap.action || widget.isConnected) respond(tap, await run(tap));
    } catch (error) {
      console.error(error);
      const text = "Something went wrong in the handbook itself. Nothing was changed.";
      respond(tap, { refusal: plainRefusal(text) });
    }
    if (!stale.has(tap.widget)) tap.widget.ariaBusy = null;
  }
  working = false;
  delete document.body.dataset.working;
}

/**
 * @param {Tap} tap
 * @returns {Promise<Exclude<Reply, { needs: string[] }>>}
 */
async function run({ widget, action, form, prompt = {} }) {
  const queries = new Set([
    ...watched(widget),
    ...(action ? (lastReads.get(`${widget.id} ${action}`) ?? USUAL_READS) : []),
  ]);
  for (let trip = 0; trip < MOST_TRIPS; trip++) {
    const seen = await read(queries);
    const texts = [...seen].map(([query, rows]) => [
      query,
      Object.fromEntries(rows.map((row) => [row.key, row.text])),
    ]);
    const reply = await ask({
      id: widget.id,
      widget: widget.dataset.type ?? "",
      options: JSON.parse(widget.dataset.options ?? "{}"),
      records: Object.fromEntries(texts),
      site: settings.site,
      now: now(),
      action,
      form,
      prompt,
      root,
    });
    if (reply.fault) console.error(reply.fault);
    if ("needs" in reply) for (const query of reply.needs) queries.add(query);
    // If another tab wrote first, nobody has seen this result: run the tap again on top of theirs.
    else if (!("writes" in reply) || (await commit(reply.writes, seen))) return reply;
  }
  throw new Error(`${widget.id} asks for records without end.`);
}

/**
 * @param {Tap} tap
 * @param {Exclude<Reply, { needs: string[] }>} reply
 */
function respond(tap, reply) {
  delete tap.widget.dataset.waiting;
  if ("prompt" in reply) {
    showPrompt(reply.prompt, (prompt) => enqueue({ ...tap, prompt }));
  } else if ("refusal" in reply) {
    const asking = document.querySelector("#prompt[open] form");
    const source = asking ?? (tap.widget.contains(tap.source) ? tap.source : tap.widget);
    const explain = () => showRefusal(reply.refusal, source, !tap.live);
    if (tap.live && source.querySelector(":is(textarea, input:not([type])):focus")) {
      tap.source.onchange = explain;
    } else {
      explain();
    }
  } else {
    accept(tap, reply);
  }
}

/**
 * @param {Tap} tap
 * @param {Drawn} reply
 */
function accept({ widget, action, source, live }, reply) {
  if (action) {
    closePrompt();
    clearRefusals(widget);
    source.onchange = null;
    lastReads.set(`${widget.id} ${action}`, reply.reads);
  }
  const focused = widget.contains(document.activeElement) ? document.activeElement : null;
  // The reader has already changed this form again; drawing its older values would undo that.
  if (taps.some((next) => next.live && next.widget === widget)) markStale(widget);
  else show(widget, reply.html, reply.watch);
  if (source instanceof HTMLFormElement && !live && !source.dataset.live) source.reset();
  if (reply.focus) moveFocus(widget, reply.focus);
  else if (focused) keepFocus(widget, focused);
  if (reply.announce) announce(reply.announce);
  if (reply.announce && !live) uncover(widget);
  // Prose is saved at every key, and there the browser is already following the caret.
  if (action && focused?.matches(":not(textarea)")) followFocus();
  widget.dispatchEvent(new CustomEvent("lantern-replied", { detail: reply, bubbles: true }));
  keepView(widget, reply.html, reply.watch);
  refresh(Object.keys(reply.writes), widget);
}

/**
 * @param {HTMLElement} widget
 * @param {string} html
 * @param {string[]} watch
 */
function show(widget, html, watch) {
  morph(widget, html);
  widget.dataset.watch = watch.join(" ");
  applyFilters(widget);
}
