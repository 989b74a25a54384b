import type { ServerMessage, TabMessage, Welcome } from "../shared/protocol.ts";
import type { World, Write } from "../shared/world.ts";
import { game } from "./globals.ts";
import { receiveWrite } from "./documents/arrivals.ts";
import type { ClientDocument } from "./documents/document.ts";
import { Hooks } from "./hooks.ts";
import { notifyError } from "./presentation.ts";
import { strict } from "./strict.ts";

type Listener = (payload: unknown, senderId: string) => unknown;

interface Request {
  resolve(documents: ClientDocument[]): void;
  reject(error: Error): void;
}

const RETRY_MILLISECONDS = 1000;

/** A tab's line to the server. */
export class Connection {
  readonly welcome: Promise<Welcome>;
  world: World = {};
  readonly #socket = openSocket();
  readonly #requests = new Map<number, Request>();
  readonly #listeners = new Map<string, Set<Listener>>();
  #lastRequestId = 0;
  /** What arrives before the tab has its documents waits here. */
  #waiting: ServerMessage[] | null = [];

  constructor() {
    this.welcome = new Promise((resolve) => {
      this.#socket.onmessage = ({ data }) => {
        const message = JSON.parse(data) as ServerMessage;
        if (message.type === "welcome") {
          this.world = message.world;
          resolve(message);
        } else if (this.#waiting) this.#waiting.push(message);
        else this.#receive(message);
      };
    });
    this.#socket.onclose = ({ reason }) => {
      if (this.#waiting) document.body.textContent = reason || "The practice table is not running.";
      else notifyError("The connection to the server was lost. Trying again…");
      if (!reason) setTimeout(reloadWhenServerIsBack, RETRY_MILLISECONDS);
    };
  }

  /** `game.socket` */
  readonly socket = strict("game.socket", {
    on: (channel: string, listener: Listener): void => {
      this.#listeners.set(channel, (this.#listeners.get(channel) ?? new Set()).add(listener));
    },
    off: (channel: string, listener: Listener): void => {
      this.#listeners.get(channel)?.delete(listener);
    },
    emit: (channel: string, payload: unknown, options?: { recipients?: string[] }): void => {
      if (!game.system.socket || channel !== `system.${game.system.id}`) {
        throw new Error(`The manifest opens no channel "${channel}".`);
      }
      this.#send({ type: "emit", channel, payload, recipients: options?.recipients });
    },
  });

  startReceiving(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const message of waiting) this.#receive(message);
  }

  write(write: Write): Promise<ClientDocument[]> {
    return this.#request((requestId) => ({ type: "write", requestId, write }));
  }

  broadcastPause(paused: boolean): void {
    this.#send({ type: "pause", paused });
  }

  /** Resolves once all that the server sent before has arrived. */
  async ping(): Promise<void> {
    await this.#request((requestId) => ({ type: "ping", requestId }));
  }

  #request(message: (requestId: number) => TabMessage): Promise<ClientDocument[]> {
    const requestId = ++this.#lastRequestId;
    const promise = new Promise<ClientDocument[]>((resolve, reject) => {
      this.#requests.set(requestId, { resolve, reject });
    });
    this.#send(message(requestId));
    return promise;
  }

  #send(message: TabMessage): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #take(requestId = 0): Request | undefined {
    const request = this.#requests.get(requestId);
    this.#requests.delete(requestId);
    return request;
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "written": {
        const documents = receiveWrite(this.world, message.write, message.userId);
        return this.#take(message.requestId)?.resolve(documents);
      }
      case "refused":
        this.#take(message.requestId)?.reject(new Error(message.reason));
        return notifyError(message.reason);
      case "pong":
        return this.#take(message.requestId)?.resolve([]);
      case "paused":
        return game.togglePause(message.paused);
      case "emitted":
        return this.#listeners
          .get(message.channel)
          ?.forEach((listener) => listener(message.payload, message.senderId));
      case "activity": {
        const user = game.users.get(message.userId)!;
        user.active = message.active;
        Hooks.callAll("userConnected", user, message.active);
      }
    }
  }
}

function openSocket(): WebSocket {
  const address = new URL(`socket${location.search}`, location.href);
  return new WebSocket(Object.assign(address, { protocol: "ws:" }));
}

/** The writes that a tab missed are not sent again, so it starts afresh. */
function reloadWhenServerIsBack(): void {
  fetch(location.href, { method: "HEAD" }).then(
    ({ ok }) => (ok ? location.reload() : setTimeout(reloadWhenServerIsBack, RETRY_MILLISECONDS)),
    () => setTimeout(reloadWhenServerIsBack, RETRY_MILLISECONDS),
  );
}
