// <lantern-ago data-time="SECONDS">: how long ago that was, kept up to date.

const BETWEEN_LOOKS = 20_000;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
];

class Ago extends HTMLElement {
  static observedAttributes = ["data-time"];
  // The words are in the shadow, where redrawing the widget leaves them alone.
  words = this.attachShadow({ mode: "open" });
  timer = 0;

  connectedCallback() {
    this.timer = window.setInterval(() => this.attributeChangedCallback(), BETWEEN_LOOKS);
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  attributeChangedCallback() {
    const age = Date.now() / 1000 - Number(this.dataset.time);
    const [unit, seconds] = UNITS.find(([, seconds]) => age >= seconds) ?? [];
    this.words.textContent =
      unit && seconds
        ? new Intl.RelativeTimeFormat("en").format(-Math.floor(age / seconds), unit)
        : "just now";
  }
}

customElements.define("lantern-ago", Ago);
