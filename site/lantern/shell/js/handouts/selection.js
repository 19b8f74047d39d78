// The bar that offers to show or send whatever the reader has selected in a page's text.

import { part } from "../site.js";
import { copyOfRange, elementAt, isEmpty } from "./copying.js";
import { give } from "./giving.js";
import { newWays, textAround } from "./start.js";

const ID = "handout-selection";

export function offerSelection() {
  document.getElementById(ID)?.remove();
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return;
  const range = selection.getRangeAt(0);
  const text = textAround(elementAt(range.startContainer));
  // Copied now, since a tap on the bar may clear the selection.
  const copied = text && copyOfRange(range, text);
  if (!copied || isEmpty(copied)) return;

  const bar = Object.assign(newWays("The selected passage"), { id: ID });
  bar.prepend(Object.assign(document.createElement("span"), { textContent: "This passage" }));
  bar.onmousedown = (event) => event.preventDefault();
  for (const button of bar.querySelectorAll("button")) {
    button.onclick = (event) => {
      event.stopPropagation();
      bar.remove();
      selection.removeAllRanges();
      give({ copied, title: "", isOwn: text.hasAttribute("data-kept") }, button);
    };
  }
  part("main").append(bar);
}
