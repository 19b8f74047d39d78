// The contents and the dice tray slide in on a phone. Also search, and the theme switch.

import { search } from "./search/search.js";
import { html, on, part, root } from "./site.js";

export function startPanels() {
  on("click", "button[data-panel]", (button) => {
    const panel = button.dataset.panel ?? "";
    openPanel(html.dataset.open === panel ? "" : panel);
    document.getElementById(html.dataset.open ?? "")?.focus({ preventScroll: true });
  });
  on("click", ".scrim", () => openPanel(""));
  on("keydown", "html:not([data-open='']) body", (_, event) => {
    if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
    const opener = document.querySelector("[data-panel][aria-expanded=true]");
    openPanel("");
    if (opener instanceof HTMLElement) opener.focus();
  });
  startSearch();
  on("click", "[data-shell=theme]", () => {
    html.dataset.theme = html.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem(`${root} theme`, html.dataset.theme);
    } catch {
      // The choice then lasts until the page is closed.
    }
  });
}

function startSearch() {
  const dialog = /** @type {HTMLDialogElement} */ (part("#search"));
  const open = () => {
    openPanel("");
    dialog.showModal();
    dialog.querySelector("input")?.select();
    search();
  };
  on("click", "[data-shell=search]", open);
  on("keydown", "body", (_, event) => {
    if (event.key !== "/" || document.activeElement?.matches("input, textarea, select")) return;
    event.preventDefault();
    open();
  });
  on("input", "#search form", search);
  on("submit", "#search form", (_, event) => {
    event.preventDefault();
    dialog.querySelector("a")?.click();
  });
  on("click", "#search :is(a, [data-shell=cancel])", () => dialog.close());
}

/** @param {string} id of the panel to open, or "" for none */
export function openPanel(id) {
  html.dataset.open = document.getElementById(id) ? id : "";
  for (const button of document.querySelectorAll("button[data-panel]")) {
    button.ariaExpanded = String(button.getAttribute("data-panel") === id);
  }
}
