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

export class Channel {
  /** `senderId` comes from Foundry's server. Of a message, only the id is known to be sound. */
  readonly listeners: ((message: Message, senderId: string) => void)[] = [];
  readonly #socket: Socket;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  receive(message: Message | null, senderId: string): void {
    if (typeof message?.id !== "string" || !/^[a-zA-Z0-9]{16}$/.test(message.id)) return;
    for (const listener of this.listeners) listener(message, senderId);
  }

  tellSelf(message: Message): void {
    this.receive(message, this.#socket.userId());
  }

  tellAll(message: Message): void {
    this.#socket.emit(message);
    this.tellSelf(message);
  }
}
