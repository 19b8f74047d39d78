// A WebSocket to a relay that keeps itself open. Phones end sockets, often without saying so.

/** In characters: a 64 kB event, and what is wrapped around it. */
const LONGEST_MESSAGE = 66_000;
/** These are in seconds, counted one by one, so that those of a sleeping phone are left out. */
const SILENCE = 10;
const PATIENCE = 4;
const PATIENCE_TO_OPEN = 8;
const BETWEEN_TRIES = [1, 1, 2, 3, 5, 10];
/** Asks for nothing, so the whole answer is that there is nothing. */
const PROBE = ["REQ", "probe", { ids: ["0".repeat(64)], limit: 1 }];

/**
 * Throws if the browser forbids it, as it does ws:// on an https page.
 * @param {string} address a WebSocket's, or a path on this host
 * @param {(message: any[]) => void} onMessage
 */
export function dial(address, onMessage) {
  const socket = new WebSocket(new URL(address, location.origin.replace("http", "ws")));
  socket.onmessage = ({ data }) => onMessage(parsed(data));
  return socket;
}

/** @param {unknown} data */
function parsed(data) {
  if (typeof data !== "string" || data.length > LONGEST_MESSAGE) return [];
  try {
    const message = JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}

export class Socket {
  /** How many times running it has been lost. Whoever finds it working sets this to 0. */
  failures = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  #quiet = 0;

  /**
   * @param {string} address
   * @param {{ onOpen(): void, onMessage(message: any[]): void, onLoss(): void }} listener
   */
  constructor(address, listener) {
    this.address = address;
    this.listener = listener;
  }

  open() {
    this.close();
    try {
      this.#socket = dial(this.address, (message) => {
        this.#quiet = 0;
        if (message[0] === "EOSE" && message[1] === PROBE[1]) this.send(["CLOSE", PROBE[1]]);
        else this.listener.onMessage(message);
      });
    } catch {
      return this.fail();
    }
    this.#socket.onopen = () => this.listener.onOpen();
    this.#socket.onclose = () => this.fail();
  }

  close() {
    const silenced = { onopen: null, onmessage: null, onclose: null };
    if (this.#socket) Object.assign(this.#socket, silenced).close();
    this.#socket = undefined;
    this.#quiet = 0;
  }

  /** Give this connection up, and try another in a while. */
  fail() {
    this.close();
    this.failures++;
    this.listener.onLoss();
  }

  /** @param {unknown[]} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** A second has passed. */
  tick() {
    this.#quiet++;
    if (!this.#socket) {
      const wait = BETWEEN_TRIES[Math.min(this.failures, BETWEEN_TRIES.length) - 1];
      if (this.#quiet >= wait) this.open();
    } else if (this.#socket.readyState === WebSocket.CONNECTING) {
      if (this.#quiet > PATIENCE_TO_OPEN) this.fail();
    } else if (this.#quiet === SILENCE) {
      this.send(PROBE);
    } else if (this.#quiet >= SILENCE + PATIENCE) {
      this.fail();
    }
  }
}
