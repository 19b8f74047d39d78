// The queue of taps and redraws, and what the page does with each reply.

/** @import { Drawn, Form, Outcome, Tap } from "./types.js" */
import { applyDrafts, draftEnder, dropDraft, formsOf } from "./drafts.js";
import { isReady, whenReady } from "./engine.js";
import { announce, clearRefusals, showRefusal } from "./feedback.js";
import { followFocus, keepFocus, moveFocus } from "./focus.js";
import { show } from "./morph.js";
import { closePrompt, showPrompt } from "./prompt.js";
import { reveal, uncover } from "./scrolling.js";
import { finds, onRecovery, onWriteElsewhere } from "./store.js";
import { run, watched } from "./trips.js";
import { keepView, revisionsOf, storedView } from "./views.js";

/** A tap that takes longer than this says that it is working. */
const A_MOMENT = 600;
/** A widget under another tab is redrawn once taps have stopped for this long, or when it is shown. */
const A_LULL = 700;
/** Actions that close a form without saving it, from outside it. */
const CANCELS = ["dismiss", "discard"];

/** @type {Tap[]} */
const taps = [];
/** Widgets to draw again once no tap is waiting. @type {Set<HTMLElement>} */
const stale = new Set();
/** @type {Tap | undefined} */
let underWay;
let working = false;
/** Until a page's stored views have been read, there may be more to do. */
let pagesBeingRead = 0;
let isLull = false;
let untilLull = 0;
/** @type {(() => void)[]} */
const awaitingIdle = [];

/** @returns {HTMLElement[]} */
const widgets = () =>
  [...document.querySelectorAll("lantern-widget")].filter((each) => each instanceof HTMLElement);

export function startWidgets() {
  onWriteElsewhere((keys) => refresh(keys));
  onRecovery(() => {
    for (const widget of widgets()) markStale(widget);
    work();
  });
  for (const change of ["change", "resize", "lantern-arrived"])
    addEventListener(change, () => stale.size && work());
  // A sleeping tab hears nothing of what the others wrote.
  document.addEventListener("visibilitychange", () => document.hidden || showStored());
}

/** Show each widget's stored view at once, and have Python redraw those that are out of date. */
export async function showStored() {
  document.body.dataset.working = "";
  const shown = widgets().map(async (widget) => {
    const view = await storedView(widget);
    const revisions = await revisionsOf(view?.watch ?? watched(widget));
    const isCurrent = revisions === (view?.revisions ?? "");
    widget.toggleAttribute("data-current", isCurrent);
    if (view && revisions !== null) show(widget, view);
    else applyDrafts(widget, document.activeElement);
    if (isCurrent) return;
    markStale(widget);
    // These fields hold old values, which must not be saved over the new. The redraw frees them.
    for (const part of widget.querySelectorAll(
      "details, form[data-live] :is(input, textarea, select)",
    ))
      part.toggleAttribute("inert", true);
  });
  pagesBeingRead++;
  await Promise.all(shown).finally(() => pagesBeingRead--);
  work();
}

/** @param {Tap} tap */
export function enqueue(tap) {
  const { widget, source, live } = tap;
  /** @param {Tap | undefined} other */
  const isLike = (other) => other?.source === source && other.action === tap.action;
  /** @param {Tap | undefined} other */
  const isSame = (other) =>
    isLike(other) && JSON.stringify(other?.form) === JSON.stringify(tap.form);
  // Typing needs only its latest state.
  if (live && isLike(taps.at(-1))) taps.pop();
  // Tapping again while the first is seen to be waiting is impatience, and not a second roll.
  const counts = live || tap.prompt || "repeats" in source.dataset;
  if (!counts && "waiting" in widget.dataset && [underWay, ...taps].some(isSame)) return;
  if (source instanceof HTMLFormElement) tap.endDraft ??= draftEnder(source);
  taps.push(tap);
  if (!isReady() && !live) widget.dataset.waiting = "";
  work();
}

/**
 * A tap that the reader did not make: it closes no prompt, and its refusal is not shown.
 * @param {HTMLElement} widget
 * @param {string} action
 * @param {Form} form
 * @returns {Promise<Outcome>}
 */
export function inBackground(widget, action, form) {
  const source = document.createElement("span");
  return new Promise((settle) => enqueue({ widget, action, form, source, live: true, settle }));
}

/** Settles once every tap that is waiting has been stored or refused. */
export function whenIdle() {
  return new Promise((done) => (working ? awaitingIdle.push(() => done(null)) : done(null)));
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

function nextStale() {
  /** @param {Element} widget */
  const isDue = (widget) => widget.closest("[data-tab]")?.getClientRects().length !== 0;
  return [...stale].find(isDue) ?? (isLull ? [...stale][0] : undefined);
}

function useLull() {
  isLull = true;
  work();
}

async function work() {
  document.body.dataset.working = "";
  if (working) return;
  working = true;
  clearTimeout(untilLull);
  while (taps.length || nextStale()) {
    await whenReady();
    underWay = taps.shift();
    isLull &&= !underWay;
    const widget = !underWay && nextStale();
    if (underWay) await perform(underWay).catch(console.error);
    else if (widget) await redraw(widget).catch(console.error);
  }
  isLull = false;
  if (stale.size) untilLull = setTimeout(useLull, A_LULL);
  underWay = undefined;
  working = false;
  if (!pagesBeingRead) delete document.body.dataset.working;
  for (const tell of awaitingIdle.splice(0)) tell();
}

/** @param {Tap} tap */
async function perform(tap) {
  const { widget, live } = tap;
  const slow = setTimeout(() => live || widget.toggleAttribute("data-waiting", true), A_MOMENT);
  const outcome = await run(tap);
  clearTimeout(slow);
  delete widget.dataset.waiting;
  // A redraw that came afterwards would wipe the refusal away.
  if ("refusal" in outcome && stale.has(widget)) await redraw(widget);
  respond(tap, outcome);
}

/** @param {HTMLElement} widget */
async function redraw(widget) {
  const tap = { widget, action: "", form: {}, source: widget };
  stale.delete(widget);
  if (widget.isConnected) respond(tap, await run(tap));
  if (!stale.has(widget)) widget.ariaBusy = null;
}

/**
 * @param {Tap} tap
 * @param {Outcome} outcome
 */
function respond(tap, outcome) {
  const { widget, action, live } = tap;
  tap.settle?.(outcome);
  if ("html" in outcome) return accept(tap, outcome);
  const asking = tap.prompt && document.querySelector("#prompt[open] form");
  // The reader has left this page, or never tapped, and is asked nothing about it.
  if (!(widget.isConnected || asking) || tap.settle) return;
  if ("prompt" in outcome) {
    const onCancel = () => {
      // A live form would otherwise show the very change that was turned down.
      if (live) tap.endDraft?.();
      applyDrafts(widget, null);
    };
    return showPrompt(outcome.prompt, (prompt) => enqueue({ ...tap, prompt }), onCancel);
  }
  const source = asking ?? (widget.contains(tap.source) ? tap.source : widget);
  const explain = () => showRefusal(outcome.refusal, source, Boolean(action) && !live);
  if (live && source.querySelector(":is(textarea, input:not([type])):focus")) {
    tap.source.onchange = explain;
  } else {
    explain();
  }
}

/**
 * @param {Tap} tap
 * @param {Drawn} reply
 */
function accept(tap, reply) {
  const { widget, action, source, live } = tap;
  const pressed = Boolean(action) && !live;
  if (pressed || tap.prompt) closePrompt();
  if (pressed) tap.endDraft?.();
  if (action) {
    clearRefusals(widget);
    source.onchange = null;
  }
  const focused = widget.contains(document.activeElement) ? document.activeElement : null;
  const opened = draw(tap, reply);
  if (reply.focus) moveFocus(widget, reply.focus);
  else if (focused) keepFocus(widget, focused);
  if (reply.announce) announce(reply.announce);
  // A reply that moves the focus has said what should be in sight.
  if (reply.announce && pressed && !reply.focus) uncover(widget, source);
  if (opened && pressed && (!reply.focus || opened.matches(":focus-within"))) reveal(opened);
  // Prose is saved at every key, and there the browser is already following the caret.
  if (action && focused?.matches(":not(textarea)")) followFocus();
  widget.dispatchEvent(new CustomEvent("lantern-replied", { detail: reply, bubbles: true }));
  keepView(widget, reply);
  refresh(Object.keys(reply.writes), widget);
}

/**
 * Show a reply, and end the drafts of the forms that it cancels. Gives a form that it opens, if any.
 * @param {Tap} tap
 * @param {Drawn} reply
 */
function draw({ widget, action, source }, reply) {
  // The reader has already changed this form again; drawing its older values would undo that.
  if (taps.some((next) => next.live && next.widget === widget)) return void markStale(widget);
  const before = formsOf(widget);
  const home = source.closest("form");
  widget.dataset.current = "";
  show(widget, reply);
  const after = formsOf(widget);
  for (const [key, form] of before)
    if (!after.has(key) && (form === home || CANCELS.includes(action))) dropDraft(key);
  const folded = "details:not([open]) *";
  return [...after].find(([key, form]) => !before.has(key) && !form.matches(folded))?.[1];
}
