// The players' panel: a strip at the foot of every page, which rises when it is tapped or is needed.
// Python draws it in `live-panel`, and lists the player's tasks. A game's own widget does each task.

/** @import { Exchange } from "./exchange.js" */
import { announce } from "../feedback.js";
import { on, part } from "../site.js";
import { inBackground, whenIdle } from "../widgets.js";
import { awaitParcels } from "./parcels.js";
import { steady } from "./steady.js";

/** @typedef {{ id: string, words: string, widget: string, options: object | null }} Task */

/** How long it says that a question has been withdrawn, before that goes. */
const LONG_ENOUGH = 4_000;
const TYPING = ":is(textarea, input:not([type]), [type=search]):focus";

const panel = Object.assign(document.createElement("aside"), {
  id: "live-panel",
  ariaLabel: "The live table",
  hidden: true,
  tabIndex: -1,
});
const own = newWidget("live-panel");
panel.append(own);

/** @type {Exchange | null} */
let exchange = null;
/** @type {Task[]} */
let tasks = [];
let said = "";
let isLongEnough = false;
let untilLongEnough = 0;

on("click", "[data-shell=live-panel]", () => {
  raise(panel.dataset.raised ? "" : "all");
  // What has risen comes before the strip.
  if (panel.dataset.raised) panel.focus({ preventScroll: true });
});
on("keydown", "#live-panel", (_, { key }) => key === "Escape" && raise(""));
on("click", "#live-panel a[href]", () => raise(""));
on("click", "#live-panel [data-action=read]", () => raise(""));
// With nothing left to do in it, the panel must not cover what the player has turned to.
on("click", "#page main", () => tasks.length === 0 && raise(""));
// The panel's own drawing may come from a stored view, with no reply.
new MutationObserver(follow).observe(own, { childList: true, subtree: true, attributes: true });
panel.addEventListener("lantern-replied", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.querySelector("[data-over]")) {
    isLongEnough = false;
    clearTimeout(untilLongEnough);
    untilLongEnough = window.setTimeout(() => {
      isLongEnough = true;
      tidy();
    }, LONG_ENOUGH);
  }
  tidy();
});

/** @param {Exchange | null} current null unless this device is a guest's */
export function showPanel(current) {
  if (current === exchange) return;
  exchange = current;
  if (!current) return panel.remove();
  part("#page").after(panel);
  inBackground(own, "", {});
}

/**
 * @param {string} type
 * @param {object | null} [options]
 */
function newWidget(type, options) {
  const widget = Object.assign(document.createElement("lantern-widget"), { id: `w-table-${type}` });
  Object.assign(widget.dataset, { type, options: JSON.stringify(options ?? {}) });
  return widget;
}

const taskWidgets = () =>
  [...panel.children].filter((each) => each instanceof HTMLElement).filter((each) => each !== own);

/** @param {HTMLElement} widget */
const isWanted = (widget) => tasks.some((task) => task.widget === widget.dataset.type);

function follow() {
  const drawn = own.querySelector("[data-tasks]");
  if (!(drawn instanceof HTMLElement && exchange)) return;
  const listed = JSON.parse(drawn.dataset.tasks ?? "");
  const known = tasks.map(({ id }) => id);
  tasks = listed.tasks;
  panel.dataset.game = drawn.dataset.game;
  awaitParcels(exchange, listed.parcels, (id, packed) => {
    inBackground(own, "unpack", { id: [id], packed: [packed] });
  });
  const fresh = tasks.find(({ id }) => !known.includes(id));
  const turn = own.querySelector("[data-says]")?.getAttribute("data-says") ?? "";
  if (fresh) takeUp(fresh);
  else if (turn && turn !== said) announce(turn);
  said = turn;
  showIfNeeded();
  tidy();
}

/** @param {Task} fresh */
function takeUp(fresh) {
  // A result stays for its Luck or its push, until the next thing comes.
  for (const widget of taskWidgets()) if (!isWanted(widget)) widget.remove();
  let next = own;
  for (const { widget: type, options } of tasks.filter((task) => task.widget).reverse()) {
    let widget = taskWidgets().find((each) => each.dataset.type === type);
    if (!widget) {
      widget = newWidget(type, options);
      next.before(widget);
      inBackground(widget, "", {});
    }
    next = widget;
  }
  announce(fresh.words);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  // Nobody is interrupted in the middle of a word: the strip says it, and they tap when ready.
  const isTyping = document.querySelector(`#page ${TYPING}`);
  if (panel.dataset.raised !== "all" && !isTyping) raise("tasks");
  if (!isTyping) steady();
  panel.scrollTop = 0;
}

/** Take away what has been closed. */
async function tidy() {
  // The list of tasks and their widgets are drawn one after another, and disagree in between.
  await whenIdle();
  const worthShowing = isLongEnough ? ".dock" : ".dock, [data-over]";
  for (const widget of taskWidgets())
    if (!isWanted(widget) && widget.firstElementChild && !widget.querySelector(worthShowing)) {
      if (widget.matches(":focus-within")) panel.focus({ preventScroll: true });
      widget.remove();
    }
  showIfNeeded();
}

/** The panel is lowered if it rose only for what has gone, and hidden if it has nothing to say. */
function showIfNeeded() {
  const isBusy = tasks.length > 0 || taskWidgets().length > 0;
  const isIdle = !isBusy && !own.querySelector(".strip:not([data-idle])");
  panel.hidden = isIdle;
  raise(isIdle || (!isBusy && panel.dataset.raised === "tasks") ? "" : panel.dataset.raised);
}

/** @param {string} what "tasks", "all", or "" for nothing but the strip */
function raise(what = "") {
  const strip = own.querySelector(".strip");
  const hadFocus = panel.dataset.raised && panel.matches(":focus-within");
  panel.dataset.raised = what;
  // Only when it differs, since a change here is observed.
  const expanded = String(Boolean(what));
  if (strip && strip.ariaExpanded !== expanded) strip.ariaExpanded = expanded;
  if (hadFocus && !what && strip instanceof HTMLElement) strip.focus({ preventScroll: true });
}
