// Controls that need no Python: steppers, filters, printing and reloading.

import { on } from "./site.js";

export function startControls() {
  on("click", "[data-step]", (button) => {
    const input = button.parentElement?.querySelector("input");
    if (!input) return;
    const step = Number(button.dataset.step);
    const stepped = (Number.parseInt(input.value, 10) || 0) + step;
    input.value = String((step < 0 ? Math.max : Math.min)(stepped, Number(button.dataset.limit)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  on("click", "[data-shell=print]", () => print());
  addEventListener("beforeprint", unfoldAsides);
  on("click", "[data-shell=reload]", () => location.reload());
  on("input", "input.filter", (input) => applyFilters(input.closest("lantern-widget")));
}

/** Nobody can unfold a chart on paper. */
function unfoldAsides() {
  for (const fold of document.querySelectorAll(".aside > details:not([open])")) {
    fold.setAttribute("open", "");
    addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true });
  }
}

/** @param {Element | null} widget */
export function applyFilters(widget) {
  const input = widget?.querySelector("input.filter");
  if (!widget || !(input instanceof HTMLInputElement)) return;
  const words = input.value.toLowerCase().split(/\s+/);
  for (const row of widget.querySelectorAll("[data-filter]")) {
    const text = row.getAttribute("data-filter")?.toLowerCase() ?? "";
    row.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
}
