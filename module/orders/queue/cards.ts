import { SYSTEM_ID } from "../../system.ts";
import { storedValue } from "../documents.ts";
import { isByGamemaster } from "./card-authors.ts";
import type { Edit } from "./edits.ts";

export interface RolledDice {
  faces: number;
  results: number[];
}

/** What an order tells the table. Each viewer's client words `data` in its own language. */
export interface Card {
  kind: string;
  data: unknown;
  speaker: string;
  /** Plain text, for an exported log. */
  summary: string;
  dice?: RolledDice[];
  /** The users who may see it; everyone if left out. */
  whisper?: string[];
  /** Orders whose cards have the same key share one message. */
  shared?: string;
}

/** One order's part of a message. */
export interface Entry {
  order: string;
  /** Its place among all the world's orders. */
  serial: number;
  data: unknown;
  /** The first of an order's cards has the Undo button. */
  undo?: true;
  undone?: boolean;
}

export interface StoredCard {
  format: number;
  kind: string;
  shared: string | null;
  /** By order id, so that adding one does not send the others again. */
  entries: Record<string, Entry | null>;
}

export const CARD_PATH = `flags.${SYSTEM_ID}.card`;

export function isCardEdit(edit: Edit): boolean {
  if (edit.type === "update") return edit.uuid.startsWith("ChatMessage.");
  return edit.type !== "setting" && edit.documentName === "ChatMessage";
}

/** Only a GM's client posts cards, so a player's message is never taken for one. */
export function cardOf(message: MessageDoc): StoredCard | undefined {
  const card = storedValue<StoredCard>(message, CARD_PATH);
  return card && isByGamemaster(message) ? card : undefined;
}

export function entriesOf(card: StoredCard | undefined): Entry[] {
  const entries = Object.values(card?.entries ?? {}).flatMap((entry) => entry ?? []);
  return entries.sort((a, b) => a.serial - b.serial);
}

/** The messages that tell of an order. */
export function messagesOf(order: string): MessageDoc[] {
  return game.messages!.filter((message) => !!cardOf(message)?.entries[order]);
}
