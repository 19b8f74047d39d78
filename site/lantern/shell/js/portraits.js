// Scales down the picture that a reader chooses for a portrait, and hands it to Python.

import { plainRefusal, showRefusal } from "./feedback.js";
import { scaled } from "./pictures.js";
import { on } from "./site.js";
import { enqueue } from "./widgets.js";

/** Pixels: sharp at the size that a sheet prints it. */
const LONGEST_SIDE = 400;
const MOST_MEGABYTES = 40;

export function startPortraits() {
  on("change", "[data-shell=portrait]", async (input) => {
    const widget = input.closest("lantern-widget");
    if (!(input instanceof HTMLInputElement && widget instanceof HTMLElement)) return;
    const [file] = input.files ?? [];
    const { subject } = widget.dataset;
    if (!file) return;
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    /** @param {string} why */
    const refuse = (why) => showRefusal(plainRefusal(`“${file.name}” ${why}`), input, true);
    if (file.size > MOST_MEGABYTES * 1e6) return refuse(`is larger than ${MOST_MEGABYTES} MB.`);
    const url = await scaled(file, LONGEST_SIDE).catch(() => "");
    if (!url) return refuse("is not a picture that this browser can read. Try a JPEG or a PNG.");
    enqueue({ widget, action: "portrait.choose", form: { url: [url] }, source: input, subject });
  });
}
