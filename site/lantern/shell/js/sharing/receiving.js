// Hands a file, a link or a scanned code to the import box.

import { plainRefusal, showRefusal } from "../feedback.js";
import { root, settings } from "../site.js";
import { enqueue } from "../widgets.js";
import { MAX_BACKUP_BYTES } from "./backup-files.js";

/** The history entries whose link has been opened, so that Back does not open it again. */
const opened = new Set();

export function openAddress() {
  const widget = document.querySelector("main [data-type=importer]");
  if (!(widget instanceof HTMLElement) || opened.has(history.state?.entry)) return;
  opened.add(history.state?.entry);
  send(widget, "read_text", { text: [location.hash] });
}

/** @param {HTMLElement} input */
export function openChosen(input) {
  const widget = input.closest("lantern-widget");
  if (!(input instanceof HTMLInputElement && widget instanceof HTMLElement)) return;
  const [file] = input.files ?? [];
  input.value = "";
  if (file) openFile(widget, file);
}

/**
 * @param {HTMLElement} widget
 * @param {File} file
 */
export async function openFile(widget, file) {
  /** @param {string} text */
  const refuse = (text) => showRefusal(plainRefusal(text), widget, true);
  if (file.type.startsWith("image/")) {
    const text = await (await import("./scanner.js")).readPicture(file);
    return text ? openScanned(widget, text) : refuse("No QR code can be made out in that picture.");
  }
  if (file.size > MAX_BACKUP_BYTES)
    return refuse("That is over 50 MB, which is more than can be read here.");
  const reader = new FileReader();
  reader.onerror = () => refuse("That file could not be opened.");
  reader.onload = () =>
    send(widget, "read_file", { data: [String(reader.result).split(",")[1] ?? ""] });
  reader.readAsDataURL(file.slice());
}

/** @param {HTMLElement} button */
export async function scan(button) {
  const widget = button.closest("lantern-widget");
  const text = await (await import("./scanner.js")).scan();
  if (text && widget instanceof HTMLElement) openScanned(widget, text);
}

/**
 * Only a link's data is used. Wherever the code itself points, nobody is taken there.
 * @param {HTMLElement} widget
 * @param {string} text
 */
function openScanned(widget, text) {
  const fragment = text.match(/#v\d+\.[\w-]*/)?.[0];
  const invitation = settings.site.relays.length > 0 && text.match(/\/(live\/#host=\S+)$/)?.[1];
  if (invitation) {
    follow(widget, invitation);
  } else if (!fragment) {
    showRefusal(plainRefusal("That QR code is not one of this handbook's."), widget, true);
  } else if (widget.dataset.type === "importer") {
    send(widget, "read_text", { text: [fragment] });
  } else {
    follow(widget, `import/${fragment}`);
  }
}

/**
 * @param {HTMLElement} widget
 * @param {string} address from the top of the site
 */
function follow(widget, address) {
  const link = Object.assign(document.createElement("a"), { href: root + address });
  widget.appendChild(link).click();
  link.remove();
}

/**
 * @param {HTMLElement} widget
 * @param {string} action
 * @param {Record<string, string[]>} form
 */
function send(widget, action, form) {
  enqueue({ widget, action, form, source: widget });
}
