// Where a page offers its handouts: buttons on a callout, a tap on a picture, a bar for a selection.
// The rest is fetched on use.

import { on } from "../site.js";

/** A page's own text is the nearest of these, unless that is a widget. */
const TEXT = ".text, [data-tab], lantern-widget";
const PICTURE = "main :is(img, lantern-picture)";
const PICTURE_ON_OFFER = "[data-showable]";
/** How long a selection must stand still. A phone clears it just before it sends the tap. */
const SETTLED = 300;

const giving = () => import("./giving.js");

/** @param {Element | null} element */
export function textAround(element) {
  const text = element?.closest(TEXT);
  return text?.matches("main :not(lantern-widget)") ? text : null;
}

/** @param {string} label says what the buttons act on, to a screen reader */
export function newWays(label) {
  const ways = Object.assign(document.createElement("div"), { className: "handout-ways" });
  ways.innerHTML = `<button type="button" class="quiet" data-handout="show">Show</button>
    <button type="button" class="quiet" data-handout="send">Send</button>`;
  return Object.assign(ways, { role: "group", ariaLabel: label });
}

export function startHandouts() {
  on("click", "main [data-handout]", async (button) => (await giving()).giveCallout(button));
  on("click", PICTURE_ON_OFFER, async (picture) => (await giving()).showPicture(picture));
  on("keydown", PICTURE_ON_OFFER, (picture, event) => {
    if (event.key !== "Enter") return;
    // The key would otherwise go on to press the button that takes the focus.
    event.preventDefault();
    picture.click();
  });

  let [timer, hasSelected] = [0, false];
  document.addEventListener("selectionchange", () => {
    clearTimeout(timer);
    timer = window.setTimeout(async () => {
      hasSelected ||= getSelection()?.isCollapsed === false;
      if (hasSelected) (await import("./selection.js")).offerSelection();
    }, SETTLED);
  });

  // A page is swapped, or a widget redrawn, without what was added to it here.
  const changes = { childList: true, subtree: true, attributeFilter: ["data-showable"] };
  new MutationObserver(offer).observe(document.body, changes);
  offer();
}

function offer() {
  for (const callout of document.querySelectorAll("main .handout"))
    if (!callout.querySelector(":scope > .handout-ways")) callout.append(newWays("Handout"));
  for (const picture of document.querySelectorAll(`${PICTURE}:not(${PICTURE_ON_OFFER})`)) {
    if (!textAround(picture) || picture.closest("a, button, [data-play]")) continue;
    Object.assign(picture, {
      tabIndex: 0,
      title: picture.getAttribute("title") ?? "Show full screen",
    });
    if (picture.getAttribute("alt") === "") picture.ariaLabel = "Picture";
    picture.setAttribute("data-showable", "");
  }
}
