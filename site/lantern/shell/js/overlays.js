// Back closes whatever lies over the page: a prompt, search, the scanner, the contents or the tray.
//
// Opening one adds a spare entry to the history, for Back to use up. Removing that again would race
// with a link, so it stays: the next overlay uses it, a link replaces it, and Back passes through it.

import { openPanel } from "./panels.js";
import { html, part } from "./site.js";

/** The history entry that the spare one stands on, while the reader is at the spare. */
let under = history.state?.spare && history.state.entry;

/** On a wide screen the panels lie beside the text, with no scrim. */
const isPanelOver = () => Boolean(html.dataset.open && part(".scrim").offsetHeight);
const dialogs = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);

export function startOverlays() {
  const attributeFilter = ["open", "data-open"];
  new MutationObserver(addSpare).observe(html, { subtree: true, attributeFilter });
}

function addSpare() {
  if (history.state?.spare || !(dialogs().length || isPanelOver())) return;
  under = history.state?.entry;
  history.pushState({ entry: under, spare: true }, "");
}

/** Deal with Back from a spare entry. False for any other move through the history. */
export function backFromOverlay() {
  const { entry, spare } = history.state ?? {};
  const leftSpare = under && entry === under && !spare;
  under = spare && entry;
  if (!leftSpare) return false;
  const dialog = dialogs().at(-1);
  if (dialog) dialog.close();
  else if (isPanelOver()) openPanel("");
  else history.back();
  return true;
}

/** Nothing that lies over a page outlives it. */
export function closeOverlays() {
  for (const dialog of dialogs()) dialog.close();
  openPanel("");
  under = history.state?.spare && history.state.entry;
}
