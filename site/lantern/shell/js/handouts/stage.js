// The whole screen, with one handout on it or the ways to send one. Players look at both, so neither
// lets any of the page show. It is a dialog, and uses the Fullscreen API only to hide the browser too.

import { startZoom } from "./zooming.js";

const ID = "handout-stage";
const TAB_TITLE = "Handout";
const DIALOG = `<div class="stage">
  <div class="view" tabindex="0" role="group" aria-label="Handout"></div>
  <div class="tools">
    <button type="button" class="quiet" data-zoom="out" data-repeats aria-label="Smaller" hidden>−</button>
    <button type="button" class="quiet" data-zoom="in" data-repeats aria-label="Larger" hidden>+</button>
    <button type="button" class="quiet" name="send" hidden>Send</button>
    <button type="button" class="quiet" name="close">Close</button>
  </div>
</div>`;

/** Null if it is open already. */
export function openStage() {
  if (document.querySelector(`#${ID}[open]`)) return null;
  const dialog = Object.assign(document.createElement("dialog"), { id: ID, ariaLabel: "Handout" });
  dialog.innerHTML = DIALOG;
  const [stage, view, sendButton, closeButton] = [
    ".stage",
    ".view",
    "[name=send]",
    "[name=close]",
  ].map((selector) => /** @type {HTMLElement} */ (dialog.querySelector(selector)));
  closeButton.onclick = () => dialog.close();
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  hideTabTitle(dialog);

  /** @param {HTMLElement} element */
  const put = (element, hasTools = false) => {
    view.replaceChildren(element);
    view.focus();
    for (const tool of dialog.querySelectorAll("button"))
      tool.hidden = !hasTools && tool !== closeButton;
    return element;
  };

  return {
    /**
     * @param {HTMLElement} copied
     * @param {() => void} send
     */
    show(copied, send) {
      const isPicture = !copied.textContent?.trim() && copied.querySelectorAll("img").length === 1;
      const picture = isPicture && copied.querySelector("img");
      const shown = make("div", picture ? "picture" : "passage");
      shown.append((picture || copied).cloneNode(true));
      startZoom(stage, view, put(shown, true));
      sendButton.onclick = send;
      fillScreen(dialog, stage);
    },
    /**
     * Gives the place for the code and the buttons.
     * @param {string} title
     */
    turnToSending(title) {
      const [sending, place] = [make("div", "sending stack"), make("div", "stack")];
      place.append(make("p", "hint", "Getting it ready…"));
      sending.append(make("h2", "", title), place);
      put(sending);
      return place;
    },
    /** @param {string} words */
    say: (words) => void put(make("p", "sending", words)),
  };
}

/**
 * @param {string} tag
 * @param {string} className
 */
function make(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/** @param {HTMLDialogElement} dialog */
function hideTabTitle(dialog) {
  let title = document.title;
  const hide = () => {
    if (document.title === TAB_TITLE) return;
    title = document.title;
    document.title = TAB_TITLE;
  };
  // The page underneath may name itself again, or be followed by another.
  const watcher = new MutationObserver(hide);
  watcher.observe(document.head, { childList: true, subtree: true });
  hide();
  dialog.addEventListener("close", () => {
    hide();
    watcher.disconnect();
    document.title = title;
  });
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} stage
 */
function fillScreen(dialog, stage) {
  // There the browser takes Escape and Back for itself, to leave full screen. It also leaves when
  // the phone locks or shares, which must not lay the page bare to whoever is holding it.
  let wasAway = false;
  const closed = new AbortController();
  const { signal } = closed;
  dialog.addEventListener("close", () => closed.abort());
  addEventListener("blur", () => (wasAway = true), { signal });
  document.addEventListener("visibilitychange", () => (wasAway = true), { signal });
  stage.onfullscreenchange = () => {
    const isSending = stage.querySelector(".sending");
    if (document.fullscreenElement) wasAway = false;
    else if (!wasAway && !isSending && document.hasFocus()) dialog.close();
  };
  stage.requestFullscreen?.({ navigationUI: "hide" }).catch(Boolean);
}
