// The letters of one table, going to its relays and coming from them.

/** @import { NostrEvent, Post } from "./types.js" */
import { html } from "../site.js";
import { Envelopes, isLetter, isSigned, isTooLarge, KIND, nameOf } from "./envelope.js";
import { isAgeing, lastSealed, sealOnce } from "./outbox.js";
import { Relay } from "./relay.js";

const BETWEEN_LETTERS = 1_000;
/** A clock that moves this far between two ticks has been asleep, or has been set. */
const A_JUMP = 5_000;
/** The game master hears from those who are not yet at the table, but not from any number of them. */
const MOST_STRANGERS = 50;
const BEST_FIRST = ["connected", "connecting", "offline"];

/** @typedef {(parts: { common: string, private: string }) => void} OnParcel */
/**
 * @typedef {object} Python
 * @property {(sender: string, sent: number, parts: { common: string, private: string }) => void} receive
 * @property {() => void} posted its last letter is on a relay
 * @property {() => void} redraw
 */

export class Exchange {
  /** This device's newest letter. @type {NostrEvent | undefined} */
  mine;
  /** What it keeps on the relays beside its letter. @type {NostrEvent[]} */
  parcels = [];
  /** What to do with each parcel that is awaited, by its name. @type {Map<string, OnParcel>} */
  #awaited = new Map();
  /** Each sender's, oldest first. @type {Map<string, NostrEvent>} */
  #newest = new Map();
  /** Whose letters Python wants. @type {string[]} */
  #senders = [];
  /** The letter that `mine` holds, as JSON. Empty if it must be sealed again. */
  #sealed = "";
  /** @type {{ text: string, isCurrent: () => Promise<boolean> } | undefined} */
  #next;
  #isBusy = false;
  #ticked = Date.now();
  #clock = setInterval(() => this.#tick(), 1_000);

  /**
   * @param {Post} post
   * @param {Python} python
   */
  constructor(post, python) {
    this.post = post;
    this.python = python;
    this.envelopes = new Envelopes(post);
    this.relays = post.relays.map((address) => new Relay(address, this));
  }

  get #isHost() {
    return this.post.me === this.post.host;
  }

  /** The game master's letter, on any device but theirs. */
  get hosts() {
    return this.#isHost ? undefined : this.#newest.get(this.post.host);
  }

  get filters() {
    const table = { kinds: [KIND], "#d": [this.post.table] };
    const known = { ...table, authors: this.#senders };
    if (this.#isHost) return [known, { ...table, limit: MOST_STRANGERS }];
    // Asked for one author's events by several names, nostr-sdk's relay finds only the first.
    const parcels = { ...known, "#d": [...this.#awaited.keys()] };
    return this.#awaited.size ? [known, parcels] : [known];
  }

  reopen() {
    this.#ticked = Date.now();
    for (const relay of this.relays) relay.reopen();
    this.showState();
  }

  close() {
    clearInterval(this.#clock);
    this.#next = undefined;
    for (const relay of this.relays.splice(0)) relay.socket.close();
    delete html.dataset.live;
  }

  showState() {
    const states = this.relays.map((relay) => String(relay.state));
    html.dataset.live = BEST_FIRST.find((state) => states.includes(state)) ?? "offline";
  }

  #tick() {
    const hasJumped = Math.abs(Date.now() - this.#ticked) > A_JUMP;
    this.#ticked = Date.now();
    // A hidden tab's timers run late as a matter of course.
    if (hasJumped && !document.hidden) this.reopen();
    else for (const relay of this.relays) relay.tick();
    if (this.#sealed && this.mine && isAgeing(this.mine)) this.#sealAgain();
  }

  /**
   * Python has drawn the post again.
   * @param {Post} post
   * @param {() => Promise<boolean>} isCurrent whether the records are still as Python saw them
   */
  update(post, isCurrent) {
    this.post = post;
    this.#listenTo([...new Set([post.host, post.me, ...Object.keys(post.letter.private)])].sort());
    this.#next = { text: JSON.stringify(post.letter), isCurrent };
    this.#publish();
  }

  /**
   * Keep just these on the relays. Each is from `envelopes.seal`, with a name of its own.
   * @param {NostrEvent[]} parcels
   */
  sendParcels(parcels) {
    this.parcels = parcels;
    for (const relay of this.relays) relay.offer();
  }

  /**
   * Ask the relays for just these parcels of the game master's. Each may arrive more than once.
   * @param {Map<string, OnParcel>} awaited by name
   */
  awaitParcels(awaited) {
    const hasNew = [...awaited.keys()].some((name) => !this.#awaited.has(name));
    this.#awaited = awaited;
    if (hasNew) for (const relay of this.relays) relay.subscribeAgain();
  }

  /** @param {string[]} senders */
  #listenTo(senders) {
    if (senders.join() === this.#senders.join()) return;
    this.#senders = senders;
    for (const relay of this.relays) relay.subscribeAgain();
    // Python may have passed over a letter from somebody whom it did not yet know.
    for (const sender of senders) this.deliver(sender);
  }

  /** At once, and then at most once a second. */
  async #publish() {
    const next = this.#next;
    if (this.#isBusy || !next) return;
    this.#next = undefined;
    if (next.text === this.#sealed) return;
    this.#isBusy = true;
    try {
      // A tab that slept would otherwise post old news over another tab's. Its redraw is on the way.
      if (!(await next.isCurrent())) return;
      if (isTooLarge(next.text)) throw new Error("This device's letter is too large to send.");
      const latest = Math.max(this.mine?.created_at ?? 0, this.#timeOf(this.post.me));
      this.#hold({ text: next.text, event: await sealOnce(this.envelopes, next.text, latest) });
      await new Promise((done) => setTimeout(done, BETWEEN_LETTERS));
    } finally {
      this.#isBusy = false;
      this.#publish();
    }
  }

  /** @param {import("./outbox.js").Sealed} sealed */
  #hold({ text, event }) {
    this.#sealed = text;
    this.mine = event;
    for (const relay of this.relays) relay.offer();
  }

  #sealAgain() {
    this.#sealed = "";
    this.python.redraw();
  }

  /** A relay holds `mine`. */
  onStored() {
    const { letter } = this.post;
    if (letter.last && this.#sealed === JSON.stringify(letter)) this.python.posted();
  }

  /** @param {string} sender */
  #timeOf(sender) {
    return this.#newest.get(sender)?.created_at ?? 0;
  }

  /**
   * Whatever a relay has sent. Gives whether it is its sender's newest letter.
   * @param {NostrEvent} event
   */
  take(event) {
    if (!isLetter(event)) return false;
    const sender = event.pubkey;
    if (!(this.#isHost || this.#senders.includes(sender))) return false;
    if (nameOf(event) !== this.post.table) return this.#takeParcel(event);
    if (event.created_at <= this.#timeOf(sender)) return event.id === this.#newest.get(sender)?.id;
    if (!isSigned(event)) return false;
    this.#newest.delete(sender);
    this.#newest.set(sender, event);
    const strangers = [...this.#newest.keys()].filter((key) => !this.#senders.includes(key));
    if (strangers.length > MOST_STRANGERS) this.#newest.delete(strangers[0]);
    if (sender === this.post.me) this.#onOwnLetter(event);
    else this.deliver(sender);
    return true;
  }

  /** @param {NostrEvent} event */
  #takeParcel(event) {
    const onParcel = event.pubkey === this.post.host && this.#awaited.get(nameOf(event));
    const parts = onParcel && isSigned(event) && this.envelopes.open(event);
    if (parts) onParcel(parts);
    return Boolean(parts);
  }

  /**
   * Hand a sender's newest letter to Python.
   * @param {string} sender
   */
  deliver(sender) {
    const event = this.#newest.get(sender);
    const parts = event && sender !== this.post.me && this.envelopes.open(event);
    // To be left out by the game master is news. By anybody else, it is not.
    if (parts && (parts.private || sender === this.post.host))
      this.python.receive(sender, event.created_at, parts);
  }

  /**
   * One that is later than this tab's is another tab's, or else was sent before the clock went back.
   * @param {NostrEvent} event
   */
  async #onOwnLetter(event) {
    const isNews = () =>
      event.created_at >= (this.mine?.created_at ?? 0) && event.id !== this.mine?.id;
    if (!isNews()) return;
    const shared = await lastSealed();
    if (!isNews()) return;
    if (shared?.event.id === event.id) this.#hold(shared);
    else if (!(shared && shared.event.created_at > event.created_at)) this.#sealAgain();
  }
}
