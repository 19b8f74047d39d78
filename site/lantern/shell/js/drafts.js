// Unsaved typing. A field shows what Python drew, unless the reader has changed it and not yet sent it.

import { campaign, prefixOf } from "./scope.js";
import { on, root } from "./site.js";

/**
 * The changed fields of one form: what was `typed` in each, and what was `drawn` there at the time.
 * @typedef {Record<string, { typed: string, drawn: string }>} Draft
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 */

const FIELDS = ":is(input, textarea, select)[name]:not([type=hidden], [type=file])";
/** In characters. All the sites of one origin share about five million. */
const LONGEST_STORED = 500_000;

/** Drafts that could not be stored. They last as long as the tab. @type {Map<string, string>} */
const unstored = new Map();
/** Live forms whose typing has been sent to Python. @type {WeakSet<Element>} */
const sent = new WeakSet();

/** @param {string} id of a campaign */
const draftsOf = (id) => `${root} ${prefixOf(id)}draft `;

export function startDrafts() {
  on("input", "lantern-widget form", (form, { target }) => {
    sent.add(form);
    note(form, (control) => control === target);
  });
  // The reader may have begun before this script arrived.
  for (const form of document.querySelectorAll("lantern-widget form"))
    note(form, (control) => shown([control]) !== drawn([control]));
}

/**
 * Names a form by its widget, whom that shows, its action and its hidden fields, never by its place.
 * @param {Element} widget
 * @returns {Map<string, HTMLFormElement>}
 */
export function formsOf(widget) {
  const prefix = `${draftsOf(campaign)}${widget.id} ${widget.getAttribute("data-subject") ?? ""}`;
  return named(widget.querySelectorAll("form"), (form) => {
    const hidden = [...form.querySelectorAll("input")].filter(({ type }) => type === "hidden");
    return [prefix, form.dataset.action, ...hidden.map(({ value }) => value)].join(" ");
  });
}

/**
 * Give every field of a widget that has just been drawn its draft, or else its drawn value.
 * @param {HTMLElement} widget
 * @param {Element | null} typingIn a live field that is ahead of what Python has heard
 */
export function applyDrafts(widget, typingIn) {
  for (const [key, form] of formsOf(widget)) {
    const { live } = form.dataset;
    // A live form saves as it goes, so its draft must wait for an up-to-date drawing.
    const draft = live && !("current" in widget.dataset) ? {} : load(key);
    for (const [name, controls] of fieldsOf(form)) {
      if (live && draft[name] && draft[name].drawn !== drawn(controls)) {
        // Python has taken this field in, or has a newer value for it.
        delete draft[name];
        save(key, draft);
      }
      if (controls[0] !== typingIn) fill(controls, draft[name]?.typed ?? drawn(controls));
    }
    if (live && Object.keys(draft).length && !sent.has(form))
      queueMicrotask(() => form.dispatchEvent(new Event("input", { bubbles: true })));
  }
}

/**
 * Gives a function that ends a form's draft as it stands now. Whatever is typed meanwhile stays.
 * @param {Element} form
 */
export function draftEnder(form) {
  const key = keyOf(form);
  const ended = load(key);
  return () => {
    const later = Object.entries(load(key)).filter(([at, { typed }]) => typed !== ended[at]?.typed);
    save(key, Object.fromEntries(later));
  };
}

/** @param {string} key */
export const dropDraft = (key) => save(key, {});

/** @param {string} id of a campaign that has been erased */
export function dropDrafts(id) {
  for (const key of Object.keys(localStorage)) if (key.startsWith(draftsOf(id))) dropDraft(key);
}

/**
 * Gives a function that finds this field again after a redraw, wherever it has moved to.
 * @param {Element} widget
 * @param {Control} control
 */
export function fieldFinder(widget, control) {
  const key = control.form ? keyOf(control.form) : "";
  const [name] = [...fieldsOf(control.form)].find(([, each]) => each.includes(control)) ?? [""];
  return () => fieldsOf(formsOf(widget).get(key)).get(name)?.[0];
}

/**
 * @param {Element} form
 * @param {(control: Control) => boolean} wasChanged
 */
function note(form, wasChanged) {
  const changed = [...fieldsOf(form)].filter(([, controls]) => controls.some(wasChanged));
  if (!changed.length) return;
  const key = keyOf(form);
  const draft = load(key);
  for (const [name, controls] of changed) {
    draft[name] = { typed: shown(controls), drawn: drawn(controls) };
    if (draft[name].typed === draft[name].drawn) delete draft[name];
  }
  save(key, draft);
}

/** @param {Element} form */
function keyOf(form) {
  const forms = formsOf(form.closest("lantern-widget") ?? form);
  return [...forms].find(([, each]) => each === form)?.[0] ?? "";
}

/**
 * A field is one control, or a group of radio buttons.
 * @param {Element | null | undefined} form
 */
function fieldsOf(form) {
  const controls = /** @type {Control[]} */ ([...(form?.querySelectorAll(FIELDS) ?? [])]);
  const singles = named(
    controls.filter(({ type }) => type !== "radio"),
    ({ type, name, value }) => (type === "checkbox" ? `${name}=${value}` : name),
  );
  const fields = new Map([...singles].map(([name, control]) => [name, [control]]));
  for (const radio of controls.filter(({ type }) => type === "radio"))
    fields.set(radio.name, [...(fields.get(radio.name) ?? []), radio]);
  return fields;
}

/**
 * Those that share a name are told apart by their order.
 * @template T
 * @param {Iterable<T>} things
 * @param {(thing: T) => string} nameOf
 */
function named(things, nameOf) {
  /** @type {Map<string, T>} */
  const found = new Map();
  for (const thing of things) {
    let name = `${nameOf(thing)}#`;
    while (found.has(name)) name += "#";
    found.set(name, thing);
  }
  return found;
}

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isTick = (control) => control.type === "checkbox" || control.type === "radio";

/**
 * A tick is written as "=" and its value, since that may itself be empty.
 * @param {Control[]} controls
 */
function shown(controls) {
  if (!isTick(controls[0])) return controls[0].value;
  const ticked = controls.find((each) => isTick(each) && each.checked);
  return ticked ? `=${ticked.value}` : "";
}

/** @param {Control[]} controls */
function drawn(controls) {
  const [first] = controls;
  if (first instanceof HTMLSelectElement)
    return ([...first.options].find((each) => each.defaultSelected) ?? first.options[0])?.value;
  if (!isTick(first)) return first.defaultValue;
  const ticked = controls.find((each) => each.hasAttribute("checked"));
  return ticked ? `=${ticked.value}` : "";
}

/**
 * @param {Control[]} controls
 * @param {string} value
 */
function fill(controls, value) {
  if (shown(controls) === value) return;
  for (const control of controls) {
    if (isTick(control)) control.checked = value === `=${control.value}`;
    else control.value = value;
  }
  // What was chosen may no longer be on offer.
  if (shown(controls) !== value && value !== drawn(controls)) fill(controls, drawn(controls));
}

/**
 * @param {string} key
 * @returns {Draft}
 */
function load(key) {
  try {
    return { ...JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
function save(key, draft) {
  const text = JSON.stringify(draft);
  unstored.set(key, text);
  try {
    localStorage.removeItem(key);
    if (text.length > LONGEST_STORED) return;
    if (text !== "{}") localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    // Storage is full or refused.
  }
}
