// The keys under the prompt for real dice. iOS would raise its own only after one more tap.

import { on } from "./site.js";

export function startKeypad() {
  // The box that is being filled keeps the focus.
  on("mousedown", ".keypad button", (_, event) => event.preventDefault());
  on("click", ".keypad button", (key) => {
    const { form, value, parentElement } = /** @type {HTMLButtonElement} */ (key);
    const boxes = [...(form?.querySelectorAll("input") ?? [])].filter(
      ({ name }) => name === "faces",
    );
    const most = Number(parentElement?.dataset.most);
    const inUse = boxes.find((box) => box === document.activeElement) ?? boxes[0];
    const at = boxes.indexOf(inUse);
    (value ? typeIn(value, boxes.slice(at), most) : rubOut(boxes.slice(0, at + 1))).focus();
  });
}

/**
 * Digits that would not fit in this box start the next. Gives the box to go on with.
 * @param {string} digits
 * @param {HTMLInputElement[]} boxes
 * @param {number} most
 * @returns {HTMLInputElement}
 */
function typeIn(digits, [box, ...rest], most) {
  const [next] = rest;
  /** @param {string} face */
  const fits = (face) => face.length <= String(most - 1).length && Number(face) <= most;
  if (fits(box.value + digits)) box.value += digits;
  else if (box.value && next && !next.value) return typeIn(digits, rest, most);
  else box.value = digits;
  return next && !fits(`${box.value}0`) ? next : box;
}

/** @param {HTMLInputElement[]} boxes */
function rubOut(boxes) {
  const box = boxes.findLast(({ value }) => value) ?? boxes[0];
  box.value = "";
  return box;
}
