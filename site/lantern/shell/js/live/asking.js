// The game master's prompt, when it asks a player's phone too. Python is told what the prompt asks,
// and the phone's answer is put into it as if it had been heard, so whichever comes first counts.

import { part } from "../site.js";
import { fieldsOf } from "../taps.js";
import { inBackground } from "../widgets.js";
import { steady } from "./steady.js";

const dialog = /** @type {HTMLDialogElement} */ (part("#prompt"));

/** Whether this tab's prompt belongs to a step that has asked a phone. */
let isInStep = false;
/** The id of the question that a phone was first to answer, until Python has been told. */
let used = "";
let untold = 0;
let isStarting = true;

/** @returns {HTMLElement | null} */
const question = () => (dialog.open ? dialog.querySelector("[data-ask]") : null);

/** @param {HTMLElement} post the widget `live-post` */
export function startAsking(post) {
  const changes = { childList: true, attributeFilter: ["open"] };
  new MutationObserver(() => (isInStep || question()) && tell(post)).observe(dialog, changes);
  post.addEventListener("lantern-replied", (event) => {
    if (event instanceof CustomEvent && !untold) follow(post, event.detail.html);
  });
  // The phone's answer was refused, and the game master is giving another.
  dialog.addEventListener("click", () => {
    if (dialog.querySelector(".refusal")) used = "";
  });
}

/** @param {HTMLElement} post */
async function tell(post) {
  const prompt = dialog.open ? "open" : dialog.returnValue || "cancelled";
  const form = { prompt: [prompt], asked: [question()?.dataset.ask ?? ""], used: [used] };
  if (used) steady();
  [isInStep, used] = [dialog.open, ""];
  untold++;
  const outcome = await inBackground(post, "asking.follow", form);
  untold--;
  if ("html" in outcome && !untold) offerAnswer(askingIn(outcome.html));
}

/**
 * @param {HTMLElement} post
 * @param {string} drawing
 */
function follow(post, drawing) {
  if (!(isStarting || question())) return;
  const asking = askingIn(drawing);
  // A prompt does not outlast a reload. If it is another tab's, that tab will ask again.
  const isLeftOver = isStarting && asking && !isInStep;
  isStarting = false;
  if (isLeftOver) {
    inBackground(post, "asking.follow", { prompt: ["cancelled"] });
    inBackground(post, "catch_up", {});
  } else if (question() && !asking && drawing.includes("data-post")) {
    tell(post);
  } else {
    offerAnswer(asking);
  }
}

/**
 * @param {string} drawing
 * @returns {HTMLElement | null}
 */
function askingIn(drawing) {
  const template = Object.assign(document.createElement("template"), { innerHTML: drawing });
  return template.content.querySelector("[data-asking]");
}

/** @param {HTMLElement | null} asking */
function offerAnswer(asking) {
  const [asked, fields] = [question(), asking ? fieldsOf(asking) : {}];
  const form = asked?.closest("form");
  if (!(form && asked && fields.heard && asking?.dataset.asking === asked.dataset.id)) return;
  // `prompt.js` takes one answer to a question, and another only if that was refused.
  if (form.matches("[data-answered]:not(:has(.refusal))") || "sent" in asked.dataset) return;
  const inputs = Object.entries(fields).map(([name, [value]]) =>
    Object.assign(document.createElement("input"), { type: "hidden", name, value }),
  );
  asked.dataset.sent = "";
  used = asked.dataset.id ?? "";
  form.append(...inputs);
  form.requestSubmit();
  for (const input of inputs) input.remove();
}
