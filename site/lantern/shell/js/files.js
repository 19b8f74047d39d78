// Files, links and QR codes: what starts each of them.

import { askToKeep, backUp, noteChanges, review } from "./sharing/backup.js";
import { drawCode } from "./sharing/code.js";
import { openAddress, openChosen, openFile, scan } from "./sharing/receiving.js";
import { copy, sendItem, sendLink } from "./sharing/sending.js";
import { html, on, onReply } from "./site.js";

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

  onReply(noteChanges);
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
