import { SYSTEM_ID } from "../../system.ts";
import type { Answer } from "./kinds.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

export interface Envelope {
  type: "order";
  id: string;
  kind: string;
  payload: unknown;
  /** No tab has acknowledged it for a while, so another should take over. */
  unheard: boolean;
}

export type Message =
  Envelope | { type: "heard"; id: string } | { type: "answer"; id: string; answer: Answer };

/** `senderId` comes from Foundry's server. Of a message, only the id is known to be sound. */
type Listener = (message: Message, senderId: string) => void;

const listeners: Listener[] = [];

function deliver(message: Message | null, senderId: string): void {
  if (typeof message?.id !== "string" || !/^[a-zA-Z0-9]{16}$/.test(message.id)) return;
  for (const listener of listeners) listener(message, senderId);
}

export function listen(listener: Listener): void {
  if (listeners.push(listener) === 1) game.socket!.on(CHANNEL, deliver);
}

/** Gives a message to this tab alone. */
export function tellSelf(message: Message): void {
  deliver(message, game.user!.id!);
}

/** Gives a message to every tab. Foundry does not echo it to this one. */
export function tellAll(message: Message): void {
  game.socket!.emit(CHANNEL, message);
  tellSelf(message);
}
