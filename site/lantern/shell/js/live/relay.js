// One relay: listens to it, and sees that it holds this device's newest letter.

/** @import { NostrEvent } from "./types.js" */
/** @import { Exchange } from "./exchange.js" */
import { Socket } from "./socket.js";

/** In seconds: how long to hold a letter back after each refusal in a row. */
const AFTER_REFUSALS = [2, 4, 8, 10, 10, 10, 30];
const PATIENCE = 10;

export class Relay {
  /** Whether it has sent all that it had, and is now sending what arrives. */
  #isListening = false;
  /** The ids of the events that it is known to have had. @type {Set<string>} */
  #holds = new Set();
  /** The letter last sent, until the relay answers. @type {NostrEvent | undefined} */
  #sending;
  #refusals = 0;
  /** Seconds until a letter is sent again. */
  #wait = 0;
  #subscriptions = 0;

  /**
   * @param {string} address
   * @param {Exchange} exchange
   */
  constructor(address, exchange) {
    this.exchange = exchange;
    this.socket = new Socket(address, this);
  }

  /** A relay that will not take our letters is no connection, whatever its socket says. */
  get state() {
    if (this.#isListening) return this.#refusals ? "connecting" : "connected";
    return this.socket.failures ? "offline" : "connecting";
  }

  get #subscription() {
    return `table-${this.#subscriptions}`;
  }

  reopen() {
    this.socket.open();
    this.onLoss();
  }

  onOpen() {
    this.socket.send(["REQ", this.#subscription, ...this.exchange.filters]);
  }

  /** The filters have changed. The relay sends all that they find. */
  subscribeAgain() {
    const old = this.#subscription;
    this.#subscriptions++;
    this.onOpen();
    this.socket.send(["CLOSE", old]);
  }

  onLoss() {
    this.#isListening = false;
    this.#holds.clear();
    this.#sending = undefined;
    this.#wait = 0;
    this.exchange.showState();
  }

  /** @param {any[]} message */
  onMessage([type, id, body, reason]) {
    if (type === "EVENT") {
      if (this.exchange.take(body)) this.#holds.add(body.id);
    } else if (type === "OK" && this.#sending && id === this.#sending.id) {
      this.#onAnswer(this.#sending, body === true || String(reason).startsWith("duplicate"));
    } else if (type === "EOSE" && id === this.#subscription) {
      this.#onCaughtUp();
    } else if (type === "CLOSED" && id === this.#subscription) {
      this.socket.fail();
    }
  }

  #onCaughtUp() {
    this.#isListening = true;
    this.socket.failures = 0;
    // It may have lost everything while the game master sleeps, and others need that letter.
    const { hosts } = this.exchange;
    if (hosts && !this.#holds.has(hosts.id)) this.socket.send(["EVENT", hosts]);
    this.offer();
    this.exchange.showState();
  }

  /**
   * @param {NostrEvent} letter
   * @param {boolean} isTaken
   */
  #onAnswer(letter, isTaken) {
    this.#sending = undefined;
    this.#wait = isTaken ? 0 : AFTER_REFUSALS[Math.min(this.#refusals, AFTER_REFUSALS.length - 1)];
    this.#refusals = isTaken ? 0 : this.#refusals + 1;
    if (isTaken) this.#holds.add(letter.id);
    this.offer();
    this.exchange.showState();
  }

  /** Send the next thing of this device's that the relay lacks, if it is ready for it. */
  offer() {
    const { mine, parcels } = this.exchange;
    if (!(mine && this.#isListening) || this.#wait) return;
    this.#sending = [mine, ...parcels].find(({ id }) => !this.#holds.has(id));
    if (!this.#sending) return this.exchange.onStored();
    this.#wait = PATIENCE;
    this.socket.send(["EVENT", this.#sending]);
  }

  /** A second has passed. */
  tick() {
    this.socket.tick();
    if (!this.#wait || --this.#wait) return;
    if (this.#sending) this.#onAnswer(this.#sending, false);
    else this.offer();
  }
}
