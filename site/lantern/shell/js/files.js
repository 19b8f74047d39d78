// Files, links and QR codes: what starts each of them.

import { drawCode } from "./sharing/code.js";
import { askToKeep, backUp, noteChange, review } from "./sharing/backup.js";
import { openAddress, openChosen, openFile, scan } from "./sharing/receiving.js";
import { copy, download, sendItem, sendLink } from "./sharing/sending.js";
import { html, on, onReply } from "./site.js";

/** A game's records, and its table options: what a reader would be sorry to lose. */
const PRECIOUS = /^([a-z]+-|options\/)/;

export function startFiles() {
  // Safari's own flag: it exists only on iOS, and is false in a tab.
  html.toggleAttribute("data-ios-tab", Reflect.get(navigator, "standalone") === false);
  html.toggleAttribute("data-can-share", "share" in navigator);

  on("click", "[data-shell=export]", backUp);
  on("click", "[data-shell=persist]", askToKeep);
  on("click", "[data-shell=copy]", copy);
  on("click", "[data-shell=send-link]", sendLink);
  on("click", "[data-shell=file]", sendItem);
  on("click", "[data-shell=scan]", scan);
  on("change", "[data-shell=open]", openChosen);
  on("dragover", "[data-type=importer]", (_, event) => event.preventDefault());
  on("drop", "[data-type=importer]", (widget, event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(widget, file);
  });

  onReply((reply) => {
    if (Object.keys(reply.writes).some((key) => PRECIOUS.test(key))) noteChange();
  });
  addEventListener("lantern-arrived", () => {
    if (/^#v\d+\./.test(location.hash)) openAddress();
    review();
  });

  customElements.define(
    "lantern-qr",
    class extends HTMLElement {
      static observedAttributes = ["data-link"];
      attributeChangedCallback() {
        drawCode(this);
      }
    },
  );
}
