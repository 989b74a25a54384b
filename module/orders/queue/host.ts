import type { Envelope, Message } from "./channel.ts";
import type { Edit } from "./edits.ts";
import type { Answer } from "./kinds.ts";
import type { Ledger, Pending } from "./ledger.ts";

export interface Socket {
  userId(): string;
  /** Reaches every other tab. */
  emit(message: Message): void;
}

/** Gives an order's writes, its cards included, or the answer to one that has none. */
export type Decide = (
  order: Envelope,
  senderId: string,
  serial: number,
) => Promise<Answer | Pick<Pending, "edits" | "scope">>;

/** The world, as one tab's queue reads and writes it. */
export interface Store {
  user(id: string): { isGM: boolean } | undefined;
  gamemasterIsHere(): boolean;
  runsOrders(): boolean;
  takeLease(): Promise<void>;
  ledger(): Ledger;
  writeLedger(change: Partial<Ledger>): Promise<void>;
  /** Writes what is outstanding of the edits, and tells whether the server took them all. */
  write(edits: Edit[]): Promise<boolean>;
  format(): number;
  migrate(): Promise<void>;
  deciderOf(kind: string): Promise<Decide | undefined>;
}
