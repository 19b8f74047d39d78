// Runs before the first paint, and before the modules have arrived.
{
  const html = document.documentElement;
  const site = new URL(html.dataset.root || ".", location.href).pathname;
  let theme = null;
  try {
    theme = localStorage.getItem(`${site} theme`);
  } catch {
    // Storage is refused, so the system's theme stands.
  }
  html.dataset.theme =
    theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  // Hold the first tap on each control until the modules can take it.
  const held = new Set();
  /** @param {Event} event */
  const hold = (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    held.add(button);
  };
  addEventListener("click", hold, true);
  addEventListener("lantern-started", () => {
    removeEventListener("click", hold, true);
    for (const button of held) button.click();
  });
}
