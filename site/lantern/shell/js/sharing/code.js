// Draws a <lantern-qr>. The picture is in its shadow, where redrawing the widget leaves it alone.

import { linkOf } from "./sending.js";

/** @param {HTMLElement} element */
export async function drawCode(element) {
  const { encodeQR } = await import("../vendor/qr/index.js");
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  // A screen is not torn or smudged, so the least correction will do, and gives the largest squares.
  shadow.innerHTML = encodeQR(linkOf(element), "svg", { ecc: "low", border: 4 });
  shadow.firstElementChild?.setAttribute("shape-rendering", "crispEdges");
  // Only a code that the reader has just asked for moves the page.
  if (element.closest("lantern-widget:focus-within")) {
    element.scrollIntoView({ block: "nearest" });
  }
}
