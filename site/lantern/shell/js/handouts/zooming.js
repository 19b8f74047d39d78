// Zoom by buttons, keys, a pinch, the wheel or a double tap. A browser in full screen has none of its own.

const STEP = 1.4;
/** Words may also be made smaller, to fit a long letter on the screen. */
const LIMITS = { picture: [1, 8], passage: [0.5, 3] };
const DOUBLE_TAP_ZOOM = 2.5;

/**
 * @param {HTMLElement} stage which has the buttons
 * @param {HTMLElement} view which scrolls
 * @param {HTMLElement} shown
 */
export function startZoom(stage, view, shown) {
  const isPicture = shown.matches(".picture");
  const [least, most] = LIMITS[isPicture ? "picture" : "passage"];
  let zoom = 1;

  /** Whatever is at the point `x`, `y` stays there. @param {number} wanted */
  const zoomTo = (wanted, x = view.clientWidth / 2, y = isPicture ? view.clientHeight / 2 : 0) => {
    const before = shown.getBoundingClientRect();
    zoom = Math.min(most, Math.max(least, wanted));
    shown.style.setProperty("--zoom", String(zoom));
    const after = shown.getBoundingClientRect();
    if (!isPicture && !view.scrollTop) return;
    view.scrollBy(
      after.left + ((x - before.left) * after.width) / before.width - x,
      after.top + ((y - before.top) * after.height) / before.height - y,
    );
  };

  for (const button of stage.querySelectorAll("button"))
    if (button.dataset.zoom)
      button.onclick = () => zoomTo(button.dataset.zoom === "in" ? zoom * STEP : zoom / STEP);
  stage.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey) return;
    if (key === "+" || key === "=") zoomTo(zoom * STEP);
    if (key === "-") zoomTo(zoom / STEP);
  };
  if (isPicture)
    shown.ondblclick = ({ clientX, clientY }) =>
      zoomTo(zoom > 1 ? 1 : DOUBLE_TAP_ZOOM, clientX, clientY);
  // A pinch on a trackpad arrives as this.
  shown.onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(zoom * Math.exp(-event.deltaY / 200), event.clientX, event.clientY);
  };

  let lastSpread = 0;
  /** @param {TouchEvent} event */
  const pinch = (event) => {
    const [one, other] = event.touches;
    const spread = other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
    if (spread && lastSpread && event.type === "touchmove") {
      if (event.cancelable) event.preventDefault();
      const [x, y] = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
      zoomTo((zoom * spread) / lastSpread, x, y);
    }
    lastSpread = spread;
  };
  view.addEventListener("touchstart", pinch, { passive: true });
  view.addEventListener("touchmove", pinch, { passive: false });
}
