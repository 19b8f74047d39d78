// The switcher in the masthead. It needs no Python, and shows only once there are two campaigns.

import { LIST, listCampaigns, listing } from "./campaign-list.js";
import { dropDrafts } from "./drafts.js";
import { isReady } from "./engine.js";
import { plainRefusal, showRefusal } from "./feedback.js";
import { campaign, choose, chosen, FIRST } from "./scope.js";
import { countOnly } from "./sharing/backup.js";
import { html, on, onReply, part } from "./site.js";
import { commit, hasUnsaved, onWriteElsewhere } from "./store.js";
import { dropViews } from "./views.js";
import { whenIdle } from "./widgets.js";

/** While this record is there, Undo in another campaign can take back the restore that made this. */
const AS_RESTORED = "journal/restored";

let mayBeAsRestored = campaign !== FIRST;
/** Those that are not deleted. @type {import("./campaign-list.js").Listed[]} */
let inPlay = [];

const menu = () => /** @type {HTMLDialogElement} */ (part("#switcher"));

export async function startCampaigns() {
  // Each page brings its own masthead, which is filled in as it arrives.
  customElements.define(
    "lantern-campaign",
    class extends HTMLElement {
      connectedCallback() {
        drawSwitcher();
      }
    },
  );
  on("click", "[data-shell=campaigns]", () => menu().showModal());
  on("click", "#switcher [data-shell=cancel]", () => menu().close());
  on("click", "[data-shell=switch]", (button) => switchTo(button.dataset.campaign ?? "", button));
  onReply((reply, widget) => {
    for (const [key, text] of Object.entries(reply.writes))
      if (key.startsWith(LIST) && text && listing(key, text).data.erased)
        sweepUp(key.slice(LIST.length));
    if (mayBeAsRestored && Object.keys(reply.writes).length) {
      mayBeAsRestored = false;
      commit({ [AS_RESTORED]: null }, new Map()).catch(Boolean);
    }
    if (reply.campaign) switchTo(reply.campaign, widget);
    hear(Object.keys(reply.writes), Boolean(reply.campaign));
  });
  onWriteElsewhere(hear);
  document.addEventListener("visibilitychange", () => document.hidden || readList());
  // Back can bring out a page that the browser had put by before a switch.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && chosen() !== campaign) location.reload();
  });

  await readList(true);
  if (isDeleted()) switchTo(inPlay[0].id, part(".masthead"));
}

const isDeleted = () => inPlay.length > 0 && !inPlay.some(({ id }) => id === campaign);

/** @param {string[]} keys that have been written */
function hear(keys, isLeaving = false) {
  if (keys.some((key) => key.startsWith(LIST))) readList(isLeaving);
}

/** @param {boolean} isLeaving whether this page will go by itself if its campaign is deleted */
async function readList(isLeaving = false) {
  const listed = await listCampaigns().catch(() => null);
  if (!listed) return;
  inPlay = listed.filter(({ deleted }) => !deleted);
  html.toggleAttribute("data-campaigns", inPlay.length > 1);
  html.toggleAttribute("data-deleted", isDeleted() && !isLeaving);
  countOnly(inPlay.map(({ id }) => id));
  drawSwitcher();
}

function drawSwitcher() {
  const name = inPlay.find(({ id }) => id === campaign)?.name ?? "Choose a campaign";
  part("[data-shell=campaigns] b").textContent = name;
  const buttons = inPlay.map(({ id, name }) => {
    const button = Object.assign(document.createElement("button"), { textContent: name });
    Object.assign(button.dataset, { shell: id === campaign ? "cancel" : "switch", campaign: id });
    if (id === campaign) Object.assign(button, { className: "primary", ariaCurrent: "true" });
    return button;
  });
  part("#switcher .stack").replaceChildren(...buttons);
}

/**
 * @param {string} id
 * @param {Element} source where to say why not
 */
async function switchTo(id, source) {
  /** @param {string} text */
  const refuse = (text) => showRefusal(plainRefusal(text), source, true);
  // Taps that are waiting were meant for this campaign. With no Python to run them, they lapse.
  if (isReady()) await whenIdle();
  if (hasUnsaved())
    return refuse("Your latest changes are not saved, and switching would lose them.");
  if (!choose(id)) return refuse("This browser refuses to remember which campaign is open.");
  document.body.dataset.working = "";
  location.reload();
}

/** @param {string} id of a campaign that has been erased */
function sweepUp(id) {
  dropViews(id);
  dropDrafts(id);
}
