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

  // Python takes longest, so it starts first. What it says is kept until the modules listen.
  const script = new URL("worker/main.js", Reflect.get(document.currentScript ?? {}, "src"));
  const { build, runtime } = JSON.parse(document.getElementById("settings")?.textContent ?? "");
  /** @type {typeof lantern.startWorker} */
  const startWorker = (fresh, again = false) => {
    if (typeof WebAssembly !== "object") return null;
    const worker = new Worker(script, { type: "module" });
    /** @type {import("./types.js").FromWorker[]} */
    const unheard = [];
    /** @type {(message: import("./types.js").FromWorker) => void} */
    let hear = (message) => unheard.push(message);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ failed: "A script could not be loaded." });
    worker.postMessage({
      build,
      runtime,
      root: site,
      game: html.dataset.game,
      touchPoints: navigator.maxTouchPoints,
      fresh,
      again,
    });
    return {
      worker,
      listen(listener) {
        hear = listener;
        unheard.forEach(listener);
      },
    };
  };
  globalThis.lantern = { workerScript: script, startWorker, firstWorker: startWorker(false) };

  // Hold the first tap on each button, and every tap on a stepper, until the modules can take it.
  /** @type {HTMLElement[]} */
  const held = [];
  /** @param {Event} event */
  const hold = (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    if ("repeats" in button.dataset || !held.includes(button)) held.push(button);
  };
  addEventListener("click", hold, true);
  addEventListener("lantern-started", () => {
    removeEventListener("click", hold, true);
    for (const button of held) button.click();
  });
}
