import type { Socket } from "./host.ts";
import type { Answer } from "./kinds.ts";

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

export type Reply = (message: Message) => void;

/** `senderId` comes from Foundry's server. Of a message, only the id is known to be sound. */
type Listener = (message: Message, senderId: string, reply: Reply) => void;

export class Channel {
  readonly listeners: Listener[] = [];
  readonly #socket: Socket;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  receive(message: Message | null, senderId: string): void {
    if (typeof message?.id !== "string" || !/^[a-zA-Z0-9]{16}$/.test(message.id)) return;
    for (const listener of this.listeners) listener(message, senderId, (it) => this.tellAll(it));
  }

  /** No other tab waits for the reply, so that stays off the socket too. */
  tellSelf(message: Message): void {
    const userId = this.#socket.userId();
    for (const listener of this.listeners) listener(message, userId, (it) => this.tellSelf(it));
  }

  tellAll(message: Message): void {
    this.#socket.emit(message);
    this.tellSelf(message);
  }
}
