// Says how a long job is going, and why it stopped if it did, on whatever page the reader is by then.

import { announce, clearRefusals } from "../feedback.js";
import { whenIdle } from "../widgets.js";

const progress = Object.assign(document.createElement("p"), { className: "notebook-status" });

/** Jobs take turns. @type {Promise<unknown>} */
let jobs = Promise.resolve();

/** @param {string} text */
export function say(text) {
  progress.textContent = text;
  document.body.dataset.working = "";
  if (progress.isConnected) return;
  document.querySelector("#notices")?.append(progress);
  announce(text);
}

/**
 * The message of any error that the job throws is shown to the reader.
 * @param {() => Promise<void>} job
 */
export function attempt(job) {
  jobs = jobs.then(async () => {
    clearRefusals(document.body);
    await job().catch((error) => refuse(error.message));
    if (!progress.isConnected) return;
    progress.remove();
    await whenIdle();
    delete document.body.dataset.working;
  });
}

/** @param {string} text */
function refuse(text) {
  const message = Object.assign(document.createElement("p"), { textContent: text, role: "alert" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  [message.className, close.className] = ["notebook-status refusal", "quiet"];
  close.onclick = () => message.remove();
  message.append(close);
  document.querySelector("#notices")?.append(message);
}
