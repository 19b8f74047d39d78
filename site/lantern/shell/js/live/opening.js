// What the page `live/` needs of JavaScript: new keys, and which relays work.

import { announce } from "../feedback.js";
import { formValues } from "../prompt.js";
import { settings } from "../site.js";
import { enqueue, whenIdle } from "../widgets.js";
import { newKeys, newToken } from "./envelope.js";
import { faultOf, trialLetter } from "./trial.js";

const RELAYS_AT_A_TABLE = 3;
const MOST_RELAYS = 12;

/** Forms that are on their way. A second tap would make a second set of keys. @type {WeakSet<Element>} */
const underWay = new WeakSet();

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export async function submit(form, submitter) {
  const widget = form.closest("lantern-widget");
  if (!(widget instanceof HTMLElement) || underWay.has(form)) return;
  underWay.add(form);
  const action = form.dataset.action ?? "";
  const values = formValues(form, submitter);
  const added = { ...newKeys(), table: newToken(), token: newToken() };
  for (const [name, value] of Object.entries(added)) values[name] = [value];
  if (values.fresh.includes("relays")) {
    document.body.dataset.working = "";
    widget.dataset.waiting = "";
    values.listed = values.relays ?? [""];
    values.relays = [(await firstToPass(tryRelays(form))).join("\n")];
    delete widget.dataset.waiting;
  }
  enqueue({ widget, action, form: values, source: form });
  await whenIdle();
  underWay.delete(form);
}

/** @param {HTMLElement} button */
export async function testRelays(button) {
  const results = await Promise.all(tryRelays(button.closest("form, lantern-widget") ?? button));
  announce(`Relays that work: ${results.filter(Boolean).length} of ${results.length}.`);
}

/**
 * Try each relay, and report on it. Each trial gives the relay's address, or "" if it fails.
 * @param {Element} within
 */
function tryRelays(within) {
  const report = within.querySelector("lantern-relays");
  const typed =
    within.querySelector("textarea")?.value ?? report?.getAttribute("data-relays") ?? "";
  const listed = [...new Set(typed.match(/[^\s,]+/g) ?? settings.site.relays)];
  const list = document.createElement("ul");
  // It is in the shadow, where redrawing the widget leaves it alone.
  (report?.shadowRoot ?? report?.attachShadow({ mode: "open" }))?.replaceChildren(list);
  const letter = trialLetter();
  return listed.map(async (address, place) => {
    const name = address.startsWith("/") ? "This site's own relay" : address;
    const line = list.appendChild(document.createElement("li"));
    line.textContent = `${name} is being tried…`;
    const tooMany = `is not tried: list at most ${MOST_RELAYS}`;
    const fault = place < MOST_RELAYS ? await faultOf(address, letter) : tooMany;
    line.textContent = `${name} ${fault || "works"}.`;
    line.part.add(fault ? "fails" : "works");
    return fault ? "" : address;
  });
}

/**
 * The quickest that work, so that a dead relay keeps nobody waiting.
 * @param {Promise<string>[]} trials
 * @returns {Promise<string[]>}
 */
function firstToPass(trials) {
  /** @type {string[]} */
  const passed = [];
  return new Promise((resolve) => {
    const noted = trials.map(async (trial) => {
      const address = await trial;
      if (address && passed.push(address) === RELAYS_AT_A_TABLE) resolve([...passed]);
    });
    Promise.all(noted).then(() => resolve(passed));
  });
}
