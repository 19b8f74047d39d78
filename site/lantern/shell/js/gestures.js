// One gesture is one step: the second touch of a double tap does nothing, whatever is under it by then.
// The build puts this ahead of `early.js`, so that it holds from the first paint.
{
  /** Milliseconds from lifting a finger to setting it down again, and pixels between the two. */
  const [SOON, NEAR] = [450, 32];
  const CONTROL = "a, button, summary, label, input, select, textarea, .scrim";
  /** Steppers count every tap, and in a text field a double tap selects a word. */
  const REPEATS = "[data-repeats], textarea, input:is(:not([type]), [type=search])";

  /** @type {PointerEvent | undefined} */
  let press;
  /** @type {{ press: typeof press, click: MouseEvent, repeats: boolean } | undefined} */
  let last;

  /**
   * @param {Event} event
   * @param {string} selector
   */
  const hits = ({ target }, selector) => target instanceof Element && !!target.closest(selector);

  /** @param {MouseEvent} event */
  const isSecondTouch = (event) => {
    // A key has no `detail`, and a label passes its one press on as a second click.
    if (!event.detail || !press || !last || last.press === press) return false;
    if (last.repeats && hits(event, REPEATS)) return false;
    // The system counts a mouse's clicks, at the speed that its owner has chosen.
    if (press.pointerType === "mouse" && event.detail < 2) return false;
    const { timeStamp, clientX, clientY } = last.click;
    const apart = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    return press.timeStamp - timeStamp < SOON && apart < NEAR;
  };

  /** @param {MouseEvent} event */
  const judge = (event) => {
    if (isSecondTouch(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.detail && hits(event, CONTROL)) {
      last = { press, click: event, repeats: hits(event, REPEATS) };
    }
  };

  addEventListener("pointerdown", (event) => (press = event), true);
  // It is `mousedown` that would move the focus.
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}
