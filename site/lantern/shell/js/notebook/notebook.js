// What starts each of the Notebook's jobs. This runs once, when it is first imported.

import { on, onReply, root } from "../site.js";
import { chosen, dropped, scenario } from "./choosing.js";
import { exportFolder, exportPage } from "./exporting.js";
import { bringIn } from "./opening.js";
import { attempt } from "./status.js";
import { back, folderOf, follow, forgetViews, isPane, NOTEBOOK, turnTo } from "./turning.js";

export { arrive } from "./turning.js";

/** @param {Element} input */
function openChosen(input) {
  if (!(input instanceof HTMLInputElement)) return;
  const [files, folder] = [[...(input.files ?? [])], folderOf(input)];
  input.value = "";
  if (files.length) bringIn(() => chosen(files, folder));
}

on("change", "[data-notebook=open]", openChosen);
// The reader may have chosen before this script arrived.
for (const input of document.querySelectorAll("[data-notebook=open]")) openChosen(input);
on("click", "[data-notebook=scenario]", () => bringIn(scenario, true));
on("click", "[data-notebook=export]", (button) => {
  const { page } = button.dataset;
  attempt(() => (page ? exportPage(page) : exportFolder(folderOf(button))));
});
on("click", "[data-notebook=back]", back);

// A file that missed the Notebook's own column would otherwise take the place of the whole page.
const DROPS = `${NOTEBOOK}, body:has(main .text > [data-type=notebook])`;
on("dragover", DROPS, (_, event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
on("drop", DROPS, (_, event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  bringIn(dropped(event.dataTransfer, folderOf(document.querySelector(NOTEBOOK))));
});

onReply(({ fragment, writes }, widget) => {
  if (!widget.matches(NOTEBOOK)) return;
  const erased = Object.keys(writes).filter((key) => key.startsWith("note/") && !writes[key]);
  if (erased.length) forgetViews(erased.map((key) => key.split("/")[1])).catch(Boolean);
  if (fragment) turnTo(fragment);
});

// Captured, so that in a pane this comes before the site's own following of links.
addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const widget = link?.closest(NOTEBOOK);
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || !widget || !isPane(widget) || modified || link.origin !== location.origin) return;
    if (![`${root}notebook/`, location.pathname].includes(link.pathname)) return;
    event.preventDefault();
    event.stopPropagation();
    follow(link.hash.slice(1));
  },
  true,
);
