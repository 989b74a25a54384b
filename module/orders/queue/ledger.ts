import { readSetting, registerSetting, writeSetting } from "../../data/settings.ts";
import type { Edit } from "./edits.ts";

const KEY = "orderLedger";

/** An order that has been decided, and may be only partly written. */
export interface Pending {
  id: string;
  serial: number;
  edits: Edit[];
  /** The battle that it belongs to. */
  scope?: string;
  /** The server refused a part of it, and `edits` take back the rest. */
  failed?: true;
}

/** What lets any GM's tab go on where another stopped. */
export interface Ledger {
  pending: Pending | null;
  /** The latest orders carried out, so that one that is sent again is not applied again. */
  finished: string[];
  /** How many orders have been decided in this world. */
  serial: number;
}

export function ledger(): Ledger {
  return readSetting(KEY);
}

export function writeLedger(change: Partial<Ledger>): Promise<void> {
  return writeSetting(KEY, { ...ledger(), ...change });
}

export function registerLedger(onChange: () => void): void {
  registerSetting(
    KEY,
    "world",
    { pending: null, finished: [], serial: 0 } satisfies Ledger,
    onChange,
  );
}
