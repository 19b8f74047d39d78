// Working without a server: the service worker, updates, installing, and keeping the screen awake.

import { whenReady } from "./engine.js";
import { html, on, root } from "./site.js";

/** Python comes first, unless it is taking this long. */
const AT_THE_LATEST = 20_000;
const AFTER_THE_FIRST_ROLL = 1_000;

export function startOffline() {
  offerInstall();
  offerWakeLock();
  html.dataset.offline = navigator.serviceWorker ? "saving" : "impossible";
  if (!navigator.serviceWorker) return;
  const patience = new Promise((resolve) => setTimeout(resolve, AT_THE_LATEST));
  Promise.race([whenReady(), patience]).then(() => setTimeout(register, AFTER_THE_FIRST_ROLL));
}

async function register() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker
    .register(`${root}service-worker.js`)
    .catch(() => undefined);
  const known = registration ?? (await serviceWorker.getRegistration(root).catch(() => undefined));
  if (known?.scope !== location.origin + root) {
    html.dataset.offline = "incomplete";
    addEventListener("online", register, { once: true });
    return;
  }

  const review = () => {
    html.toggleAttribute("data-update", Boolean(known.waiting && known.active));
    if (known.active) known.active.postMessage("check");
    else if (!known.installing && !known.waiting) html.dataset.offline = "incomplete";
  };
  const watch = () => known.installing?.addEventListener("statechange", review);
  const lookForUpdate = () => (known.active ? known.update().catch(Boolean) : register());
  serviceWorker.onmessage = ({ data }) => Object.assign(html.dataset, data);
  known.onupdatefound = watch;
  watch();
  review();
  if (navigator.onLine && known.active) lookForUpdate();
  window.ononline = lookForUpdate;
  document.onvisibilitychange = () => document.hidden || lookForUpdate();

  // Only the tab that asks is reloaded. Any other plays on until it next turns a page.
  on("click", "[data-shell=update]", () => {
    if (!known.waiting) return location.reload();
    serviceWorker.oncontrollerchange = () => location.reload();
    known.waiting.postMessage("take over");
  });
  on("click", "[data-shell=later]", () => html.removeAttribute("data-update"));
}

function offerInstall() {
  /** @type {(Event & { prompt?: () => void }) | undefined} */
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    html.dataset.installable = "";
  });
  on("click", "[data-shell=install]", () => {
    offer?.prompt?.();
    delete html.dataset.installable;
  });
}

function offerWakeLock() {
  // An installed app's lock does nothing before iOS 18.4, which is also when `Iterator` came.
  const isInVain = Reflect.get(navigator, "standalone") && !("Iterator" in window);
  if (!navigator.wakeLock || isInVain) return;
  html.dataset.canWake = "";
  let wanted = false;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const show = () => {
    const input = document.querySelector("[data-shell=awake]");
    if (input instanceof HTMLInputElement) input.checked = wanted;
  };
  // The browser lets go whenever the page is hidden.
  const hold = async () => {
    if (document.hidden) return;
    await lock?.release();
    lock = wanted ? await navigator.wakeLock.request().catch(() => undefined) : undefined;
    wanted = Boolean(lock);
    show();
  };
  on("change", "[data-shell=awake]", (input) => {
    wanted = input.matches(":checked");
    hold();
  });
  document.addEventListener("visibilitychange", hold);
  addEventListener("lantern-arrived", show);
}
