export type { NostrEvent } from "nostr-tools/pure";

/** All that a device has to say. Its readers are the keys of `private`. */
export interface Letter {
  common: unknown;
  private: Record<string, unknown>;
  /** Readers who get their private part, and not the common one. */
  outside?: string[];
  /** The table is being closed or left, and Python waits to hear that this has gone. */
  last?: boolean;
}

/** What Python draws into `data-post`. Keys are in hexadecimal: `secret` and `me` are one pair. */
export interface Post {
  secret: string;
  me: string;
  table: string;
  host: string;
  relays: string[];
  letter: Letter;
}
