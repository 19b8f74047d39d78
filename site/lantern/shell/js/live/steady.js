// Another device can change what lies under a finger that is already on its way down.

import { html } from "../site.js";

const A_REACH = 400;

let timer = 0;

/** For a moment, the style sheet lets no touch through to what has just appeared. */
export function steady() {
  clearTimeout(timer);
  html.dataset.steadying = "";
  timer = window.setTimeout(() => delete html.dataset.steadying, A_REACH);
}
