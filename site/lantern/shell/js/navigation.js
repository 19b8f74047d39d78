// Moves between pages without a reload, so that Python stays alive. Every page is still a real URL.

import { resumeAt } from "./focus.js";
import { turnNotebook } from "./notebook/start.js";
import { backFromOverlay, closeOverlays } from "./overlays.js";
import { html, on, onReply, part, root, settings, settingsOf } from "./site.js";
import { showStored } from "./widgets.js";

/**
 * `link` is the one followed, by number, and `open` says which folds of a long list of pages were.
 * @typedef {{ top: number, tab?: string, link: number, open?: boolean[] }} Place
 */

const PLACES = `${root} places`;

/** Where the reader was in each history entry. @type {Record<string, Place>} */
let places = {};
let entry = "";
let shownPath = location.pathname;
let latest = 0;

export async function startNavigation() {
  history.scrollRestoration = "manual";
  try {
    places = JSON.parse(sessionStorage.getItem(PLACES) ?? "{}");
    addEventListener("pagehide", () => {
      notePlace();
      sessionStorage.setItem(PLACES, JSON.stringify(places));
    });
  } catch {
    // Without storage, places last until a reload.
  }
  on("click", "a[href]", (link, event) => {
    const modified =
      event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    const url = new URL(link.getAttribute("href") ?? "", location.href);
    const isPage = url.href.startsWith(location.origin + root) && url.pathname.endsWith("/");
    if (modified || !isPage || link.matches("[target], [download]")) return;
    event.preventDefault();
    visit(url, true);
  });
  onReply(({ go, fragment }, widget) => {
    if (fragment && widget.isConnected && !widget.matches("[data-pane]"))
      history.replaceState(history.state, "", `#${fragment}`);
    if (go !== undefined) visit(new URL(root + go, location.href), true);
  });
  addEventListener("popstate", () => backFromOverlay() || visit(new URL(location.href), false));
  await arrive();
}

/** @param {Element} link */
function pin(link) {
  link.setAttribute("href", new URL(link.getAttribute("href") ?? "", location.href).href);
}

function notePlace() {
  const tab = document.querySelector(".tab-bar :checked")?.id;
  const link = links().indexOf(document.activeElement ?? html);
  places[entry] = {
    top: scrollY,
    tab,
    link,
    open: folds().map((fold) => fold.hasAttribute("open")),
  };
}

const links = () => [...document.querySelectorAll("main a")];
const folds = () => [...document.querySelectorAll("#every-page details")];

/**
 * @param {URL} url
 * @param {boolean} isNew false when going Back or Forward
 */
async function visit(url, isNew) {
  const visitNumber = ++latest;
  html.dataset.turning = "";
  const page = url.pathname === shownPath ? document : await fetchPage(url);
  if (visitNumber !== latest) return;
  delete html.dataset.turning;
  if (!page) return isNew ? location.assign(url) : location.reload();
  notePlace();
  const inPlace = url.href === location.href || history.state?.spare;
  if (isNew) history[inPlace ? "replaceState" : "pushState"](null, "", url);
  closeOverlays();
  if (page !== document) swap(page);
  await arrive();
  if (visitNumber !== latest || document.querySelector("dialog[open]")) return;
  resumeAt(isNew ? (anchorTarget() ?? part("main")) : links()[places[entry]?.link]);
}

/**
 * Null where only a real page load will do: an error, or a page of another build.
 * @param {URL} url
 */
async function fetchPage(url) {
  try {
    const response = await fetch(url.pathname);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok && settingsOf(page).build === settings.build ? page : null;
  } catch {
    return null;
  }
}

/** @param {Document} page */
function swap(page) {
  const fresh = document.adoptNode(/** @type {HTMLElement} */ (page.getElementById("page")));
  const tray = document.getElementById("w-tray");
  if (tray) fresh.querySelector("#w-tray")?.replaceWith(tray);
  // A page of no game keeps the way back to the sheet that the reader came from.
  if (!fresh.querySelector(".bar a")) {
    const shortcuts = [...document.querySelectorAll(".bar a")];
    for (const link of shortcuts) link.removeAttribute("aria-current");
    fresh.querySelector(".bar [data-shell=search]")?.after(...shortcuts);
  }
  const { scrollTop } = part("#contents");
  part("#page").replaceWith(fresh);
  if (html.dataset.game === page.documentElement.dataset.game)
    part("#contents").scrollTop = scrollTop;
  document.title = page.title;
  html.dataset.game = page.documentElement.dataset.game;
  shownPath = location.pathname;
}

async function arrive() {
  // These outlive their page, and a relative link would not.
  for (const link of document.querySelectorAll("link[href], .bar a")) pin(link);
  entry = history.state?.entry ?? Math.random().toString(36).slice(2);
  history.replaceState({ ...history.state, entry }, "");
  const place = places[entry];
  const visitNumber = latest;
  const target = () => (place ? null : anchorTarget());
  const tab = place?.tab ?? target()?.closest("[data-tab]")?.getAttribute("data-tab");
  document.getElementById(tab ?? "")?.click();
  for (const [at, fold] of folds().entries()) if (place?.open?.[at]) fold.setAttribute("open", "");
  // A tab's own heading is not drawn, so a link to it goes to the top.
  const goThere = () =>
    target()?.offsetParent ? target()?.scrollIntoView() : scrollTo(0, place?.top ?? 0);
  // On a first load the reader may be some way down already.
  if (place || target() || latest) goThere();
  const notebookDrawn = await turnNotebook();
  await showStored();
  await notebookDrawn?.();
  if (visitNumber !== latest) return;
  if (place || target()) goThere();
  dispatchEvent(new Event("lantern-arrived"));
}

function anchorTarget() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}
