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

/** The worker's first message. `fresh` throws away any snapshot. */
export interface Start {
  build: string;
  runtime: Runtime;
  root: string;
  /** The game of the open page, whose wheel will soon be wanted. */
  game: string;
  touchPoints: number;
  fresh: boolean;
}

/** What `early.js` hands to the modules. There is no worker without WebAssembly. */
declare global {
  var lantern: {
    startWorker(fresh: boolean): {
      worker: Worker;
      listen(listener: (message: FromWorker) => void): void;
    } | null;
    firstWorker: ReturnType<typeof lantern.startWorker>;
  };
}

/** What the build writes into every page. */
export interface Settings {
  build: string;
  site: object;
  runtime: Runtime;
}

/** A stored record. Only Python reads its text; `revision` changes with every write. */
export interface Row {
  key: string;
  revision: string;
  text: string;
}

/** What Python is asked. With no action, it only draws. */
export interface Request {
  id: string;
  widget: string;
  options: Record<string, string>;
  action: string;
  form: Form;
  /** The answer to the last prompt, if this tap has met one. */
  prompt: Form;
  /** The text of each record, by the query that found it and then by key. */
  records: Record<string, Record<string, string>>;
  site: object;
  root: string;
  now: string;
}

export interface Refusal {
  html: string;
  field: string;
  text: string;
}

export interface Drawn {
  html: string;
  /** The queries that the HTML depends on. */
  watch: string[];
  /** Whom the HTML shows, if that can change. */
  subject: string;
  /** The queries watched, and those that the action made. */
  reads: string[];
  /** null deletes a record. */
  writes: Record<string, string | null>;
  announce?: string;
  focus?: string;
  go?: string;
  /** Replaces what follows the # in the address. */
  fragment?: string;
}

/** `fault` is the traceback of an exception from which the reader has been given a way out. */
export type Reply = (Drawn | { needs: string[] } | { prompt: string } | { refusal: Refusal }) & {
  fault?: string;
};

export type FromWorker =
  | { progress: number }
  | { restoring: true }
  | { ready: "snapshot" | "wheels" }
  | { snapshot: string }
  | { failed: string }
  | { reply: string }
  | { unreachable: true }
  | { crashed: string };
