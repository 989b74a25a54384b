import type { LogEntry } from "../../rules/log/log.ts";
import type { Vacated } from "../handlers/vacated.ts";
import type { Card } from "../queue/cards.ts";
import type { Edit } from "../queue/edits.ts";

/** All that Undo needs. */
export interface UndoRecord {
  edits: Edit[];
  milestone: boolean;
  vacated: Vacated[];
  /** It rolled dice, or was `revealing`. */
  rolled: boolean;
}

/** An order that the queue carried out, and what it told to whom. */
export interface LoggedOrder {
  order: string;
  /** Its place among all the world's orders. */
  serial: number;
  sender: string;
  /** The battle or the match that it belongs to. */
  scope: string | null;
  cards: Pick<Card, "kind" | "data" | "whisper">[];
  undo: UndoRecord | null;
}

/** One addition to a log. */
export interface LogRecord {
  given?: LoggedOrder;
  /** What a replay needs of it. */
  entries?: LogEntry[];
  /** The id of the order that it took back. */
  undoes?: string;
}
