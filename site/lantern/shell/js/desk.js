// The game master's desk: three panes on a laptop, two on a tablet, and one set of tabs on a phone.

import { html, on, root } from "./site.js";

/** The widths at which a second pane fits, and a third. `5-desk.css` has the same. */
const ROOM = ["44rem", "62.5rem"].map((width) => matchMedia(`(min-width: ${width})`));

/** The tabs of this desk that have been used, the latest first. @type {string[]} */
let recent = [];

const storageKey = () => `${root} desk ${location.pathname}`;

export function startDesk() {
  const arrive = () => {
    try {
      recent = JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]");
    } catch {
      recent = [];
    }
    arrange();
  };
  arrive();
  // Before the new page's own anchor chooses a tab.
  new MutationObserver(arrive).observe(document.body, { childList: true });
  for (const query of ROOM) query.addEventListener("change", arrange);
  on("click", ".desk .tab-bar input", ({ id }) => bringForward(id));
  // Capturing, so as to be ahead of whatever would follow `go`.
  addEventListener("lantern-replied", followReply, true);
}

/** Each column shows whichever of its tabs was used last. */
function arrange() {
  const panes = [...document.querySelectorAll(".desk .pane")];
  const last = ROOM.filter(({ matches }) => matches).length;
  html.toggleAttribute("data-desk", panes.length > 0 && last === ROOM.length);
  for (let column = 0; column <= last; column++) {
    const tabs = panes
      .filter((_, at) => Math.min(at, last) === column)
      .flatMap((pane) => [...pane.querySelectorAll(":scope > .tab-bar input")])
      .filter((tab) => tab instanceof HTMLInputElement);
    const shown = recent.find((id) => tabs.some((tab) => tab.id === id)) ?? tabs[0]?.id;
    for (const tab of tabs) {
      Object.assign(tab, { checked: false, name: `tab ${column}` });
      tab.checked = tab.id === shown;
      document.querySelector(`[data-tab="${tab.id}"]`)?.toggleAttribute("hidden", !tab.checked);
    }
  }
}

/** @param {string} id of a tab */
function bringForward(id) {
  recent = [id, ...recent.filter((other) => other !== id)];
  arrange();
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify(recent));
  } catch {
    // The choice then lasts until the page is left.
  }
}

/**
 * A board that is started opens here, and not on its own page. Whoever is chosen comes into view.
 * @param {Event} event
 */
function followReply(event) {
  const reply = event instanceof CustomEvent && event.detail;
  if (!(reply.go || "desk" in html.dataset)) return;
  const wanted = reply.go ? /\/current$/ : /^chosen\//;
  const keys = Object.keys(reply.writes).filter((key) => wanted.test(key));
  const watchers = keys.flatMap((key) => [
    ...document.querySelectorAll(`.desk h2 + lantern-widget[data-watch~="${key}"]`),
  ]);
  // Nothing is brought forward over the widget that is in use, unless the tap was going elsewhere.
  const source = event.target instanceof Element && event.target.closest(".pane");
  const widget = watchers.find((each) => reply.go || each.closest(".pane") !== source);
  const section = widget?.closest("section");
  if (!section) return;
  delete reply.go;
  bringForward(section.dataset.tab ?? "");
  section.closest(".pane")?.scrollTo(0, 0);
}
