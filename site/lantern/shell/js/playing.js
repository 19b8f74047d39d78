// Taps in the text of a page: its rolls, cards and scenes, and its tables of dice.

/** @import { Form } from "./types.js" */
import { announce } from "./feedback.js";
import { on, part } from "./site.js";
import { fieldsOf } from "./taps.js";
import { enqueue } from "./widgets.js";

/** The button that opened the panel, where the focus goes back to. @type {HTMLElement | undefined} */
let opener;

/** The page gets room under its last line, and what was tapped stays in sight above the panel. */
const sizes = new ResizeObserver(([{ target }]) => {
  const { top, height } = target.getBoundingClientRect();
  part("#page").style.setProperty("--play-panel", `${height}px`);
  const tapped = opener?.getBoundingClientRect();
  if (height && tapped && tapped.bottom > top && tapped.top < innerHeight && top > innerHeight / 3)
    opener?.scrollIntoView({ block: "nearest" });
});

export function startPlaying() {
  on("click", "[data-play] [data-does], [data-play][data-does]", (button) => {
    const playable = /** @type {HTMLElement} */ (button.closest("[data-play]"));
    const widget = openPanel(playable.dataset.play ?? "");
    const form = fieldsWithin(playable, button);
    opener = button;
    enqueue({ widget, action: button.dataset.does ?? "", form, source: button });
  });
  on("click", "#play-panel > button", closePanel);
  on("keydown", "#play-panel", (_, { key }) => key === "Escape" && closePanel());
  on("click", "table[data-dice] thead [data-tray]", rollTable);
  // A scene moves on to its board. Capturing, since the desk takes `go` for itself.
  addEventListener(
    "lantern-replied",
    (event) => event instanceof CustomEvent && event.detail.go && closePanel(),
    true,
  );
}

/**
 * @param {string} type
 * @param {string} id
 */
function newWidget(type, id) {
  const widget = document.createElement("lantern-widget");
  widget.id = id;
  widget.dataset.type = type;
  return widget;
}

/**
 * Gives the panel's widget.
 * @param {string} game
 */
function openPanel(game) {
  const id = `w-panel-${game}`;
  const shown = document.getElementById(id);
  if (shown) return shown;
  closePanel();
  const [panel, close] = [document.createElement("aside"), document.createElement("button")];
  const widget = newWidget(`${game}-play`, id);
  Object.assign(close, {
    type: "button",
    className: "quiet",
    ariaLabel: "Close",
    textContent: "×",
  });
  Object.assign(panel, { id: "play-panel", ariaLabel: "Rolls from this page" });
  panel.dataset.game = game;
  panel.append(widget, close);
  part("#page").append(panel);
  sizes.disconnect();
  sizes.observe(panel);
  return widget;
}

function closePanel() {
  const panel = document.getElementById("play-panel");
  if (panel?.matches(":focus-within")) opener?.focus({ preventScroll: true });
  panel?.remove();
}

/**
 * A card's hidden fields, and those of the button and of whatever lies between.
 * @param {HTMLElement} playable
 * @param {HTMLElement} button
 */
function fieldsWithin(playable, button) {
  /** @type {Form} */
  const form = {};
  for (const input of playable.querySelectorAll("input"))
    form[input.name] = [...(form[input.name] ?? []), input.value];
  const group = button.closest("[role=group]");
  return { ...form, ...(group instanceof HTMLElement && fieldsOf(group)), ...fieldsOf(button) };
}

/**
 * An unseen tray rolls, since the real one would cover the table on a phone.
 * @param {HTMLElement} button
 */
function rollTable(button) {
  document.getElementById("w-table-dice")?.remove();
  const widget = Object.assign(newWidget("dice", "w-table-dice"), { hidden: true });
  widget.addEventListener("lantern-replied", () => {
    const total = widget.querySelector("[data-total]")?.getAttribute("data-total");
    if (total) lightRow(button, Number(total));
    queueMicrotask(() => widget.remove());
  });
  part("#page").append(widget);
  enqueue({ widget, action: "roll", form: fieldsOf(button), source: button });
}

/**
 * @param {HTMLElement} button
 * @param {number} total
 */
function lightRow(button, total) {
  for (const row of button.closest("table")?.querySelectorAll("tr") ?? []) {
    const isLit = Number(row.dataset.low) <= total && total <= Number(row.dataset.high);
    row.ariaCurrent = isLit ? "true" : null;
    if (!isLit) continue;
    row.cells[0].dataset.rolled = String(total);
    announce(`Rolled ${total}. ${[...row.cells].slice(1).map((cell) => cell.textContent)}`);
    row.scrollIntoView({ block: "nearest" });
    // The same row twice must still look like a new roll.
    for (const flash of row.getAnimations()) flash.currentTime = 0;
  }
}
