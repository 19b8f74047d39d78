/** Field values by name. */
export type Form = Record<string, string[]>;

/** A file's path from the top of the site, and its size in bytes. */
export type Sized = [path: string, size: number];

export interface Runtime {
  pyodide: string;
  lock: object;
  wasm: Sized;
  stdlib: Sized;
  micropip: Sized;
  wheels: Sized[];
  /** Wheels that are fetched when they are first imported, by the name of their package. */
  parts: Record<string, Sized>;
  snapshots: boolean;
}

/** The worker's first message. `fresh` throws away any snapshot, and `again` follows a failed start. */
export interface Start {
  build: string;
  runtime: Runtime;
  root: string;
  /** The game of the open page, whose wheel will soon be wanted. */
  game: string;
  touchPoints: number;
  fresh: boolean;
  again: boolean;
}

/** The snapshot that the worker has found, and where the page is to send its bytes. */
export interface Restoring {
  checksum: string | null;
  port: MessagePort;
}

/** What `early.js` hands to the modules. There is no worker without WebAssembly. */
declare global {
  var lantern: {
    workerScript: URL;
    startWorker(
      fresh: boolean,
      again?: boolean,
    ): {
      worker: Worker;
      listen(listener: (message: FromWorker) => void): void;
    } | null;
    firstWorker: ReturnType<typeof lantern.startWorker>;
  };
}

/** What the build writes into every page. */
export interface Settings {
  build: string;
  site: { relays: string[] };
  runtime: Runtime;
  /** Where other devices find a site that `serve` shows to its author at localhost. */
  origin?: string;
}

/** A stored record. Only Python reads its text; `revision` changes with every write. */
export interface Row {
  key: string;
  revision: string;
  text: string;
}

/** Something that the reader did to a widget. */
export interface Tap {
  widget: HTMLElement;
  action: string;
  form: Form;
  /** The form or button that was used. */
  source: HTMLElement;
  /** Made by typing, so a refusal waits until the reader has finished. */
  live?: boolean;
  /** Whom the widget was showing. */
  subject?: string;
  prompt?: Form;
  /** Forgets the typing that this tap sends. */
  endDraft?: () => void;
  /** Is told how a tap in the background came out. */
  settle?: (outcome: Outcome) => void;
}

/** What Python is asked. With no action, it only draws. */
export interface Request {
  id: string;
  widget: string;
  options: Record<string, string>;
  action: string;
  form: Form;
  /** Whom the tap was meant for. It is refused if the widget has moved on to somebody else. */
  subject?: string;
  /** The answer to the last prompt, if this tap has met one. */
  prompt: Form;
  /** The text of each record, by the query that found it and then by key. */
  records: Record<string, Record<string, string>>;
  site: object;
  root: string;
  now: string;
  /** The id of the open campaign. */
  campaign: string;
}

export interface Refusal {
  html: string;
  field: string;
  text: string;
}

export interface Drawing {
  html: string;
  /** The queries that the HTML depends on. */
  watch: string[];
  /** Whom the HTML shows, if that can change. */
  subject: string;
}

export interface Drawn extends Drawing {
  /** The queries watched, and those that the action made. */
  reads: string[];
  /** null deletes a record. */
  writes: Record<string, string | null>;
  announce?: string;
  focus?: string;
  go?: string;
  /** Replaces what follows the # in the address. */
  fragment?: string;
  /** What was written came out of a backup. */
  restored?: boolean;
  /** The id of a campaign to switch to. */
  campaign?: string;
}

export type Outcome = Drawn | { prompt: string } | { refusal: Refusal };
/** `fault` is the traceback of an exception from which the reader has been given a way out. */
export type Reply = (Outcome | { needs: string[] }) & { fault?: string };

/** What the worker is doing with a request. */
export type Stage = "running" | "fetching";

export type FromWorker =
  | { progress: number }
  | { restoring: Restoring }
  | { ready: "snapshot" | "wheels" }
  | { snapshot: string }
  | { failed: string }
  | { stage: Stage }
  | { reply: string }
  | { unreachable: true }
  | { crashed: string };
