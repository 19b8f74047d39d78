// The contents and the dice tray slide in on a phone. Also the theme switch.

import { html, on, root } from "./site.js";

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
  on("click", "[data-shell=theme]", () => {
    html.dataset.theme = html.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem(`${root} theme`, html.dataset.theme);
    } catch {
      // The choice then lasts until the page is closed.
    }
  });
}

/** @param {string} id of the panel to open, or "" for none */
export function openPanel(id) {
  html.dataset.open = document.getElementById(id) ? id : "";
  for (const button of document.querySelectorAll("button[data-panel]")) {
    button.ariaExpanded = String(button.getAttribute("data-panel") === id);
  }
}
