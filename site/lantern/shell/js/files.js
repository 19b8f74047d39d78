// Files, links and QR codes. Only the listeners are here: the work is loaded when it is wanted.

import { html, on, onReply, root } from "./site.js";

/** A game's records, and its table options: what a reader would be sorry to lose. */
const PRECIOUS = /^([a-z]+-|options\/)/;

const sending = () => import("./sharing/sending.js");
const receiving = () => import("./sharing/receiving.js");
const keeping = () => import("./sharing/keeping.js");

export function startFiles() {
  // Safari's own flag: it exists only on iOS, and is false in a tab.
  html.toggleAttribute("data-ios-tab", Reflect.get(navigator, "standalone") === false);
  html.toggleAttribute("data-can-share", "share" in navigator);

  on("click", "[data-shell=export]", async (button) => (await keeping()).backUp(button));
  on("click", "[data-shell=persist]", async () => (await keeping()).askToKeep());
  on("click", "[data-shell=copy]", async (button) => (await sending()).copy(button));
  on("click", "[data-shell=send-link]", async (button) => (await sending()).sendLink(button));
  on("click", "[data-shell=file]", async (button) => (await sending()).sendItem(button));
  on("click", "[data-shell=scan]", async (button) => (await receiving()).scan(button));
  on("change", "[data-shell=open]", async (input) => (await receiving()).openChosen(input));
  on("dragover", "[data-type=importer]", (_, event) => event.preventDefault());
  on("drop", "[data-type=importer]", async (widget, event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    (await receiving()).openFile(widget, file);
  });

  onReply(async ({ download, writes }) => {
    if (Object.keys(writes).some((key) => PRECIOUS.test(key))) (await keeping()).noteChange();
    if (download) (await sending()).download(new File([download.text], download.name));
  });
  addEventListener("lantern-arrived", async () => {
    if (/^#v\d+\./.test(location.hash)) (await receiving()).openAddress();
    // Sharing must follow a tap at once, so its code is fetched before one can come.
    if (document.querySelector("main [data-type]:is([data-type=share], [data-type=log])"))
      sending();
    if (document.querySelector("[data-type=backup]") || hasChanged()) (await keeping()).review();
  });

  customElements.define(
    "lantern-qr",
    class extends HTMLElement {
      static observedAttributes = ["data-link"];
      async attributeChangedCallback() {
        (await import("./sharing/code.js")).drawCode(this);
      }
    },
  );
}

function hasChanged() {
  try {
    return `${root} backup` in localStorage;
  } catch {
    return false;
  }
}
