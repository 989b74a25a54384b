import { EventEmitter } from "node:events";
import type { WebSocket } from "ws";
import { isGamemaster, mayWrite } from "../shared/permissions.ts";
import type { Manifest, PackListing, ServerMessage, TabMessage } from "../shared/protocol.ts";
import { applyWrite, type Source, type Write } from "../shared/world.ts";
import { USERS, type WorldStore } from "./world-store.ts";

export interface Tab {
  socket: WebSocket;
  user: Source;
  /** The query of the page's address. */
  query: URLSearchParams;
}

interface SessionEvents {
  /** A listener that throws refuses the write. */
  writing: [Write, Tab];
  written: [Write, Tab];
}

const POLICY_VIOLATION = 1008;

function send(tab: Tab, message: ServerMessage): void {
  tab.socket.send(JSON.stringify(message));
}

/** The connected tabs: puts their writes in one order, and passes on their messages. */
export class Session extends EventEmitter<SessionEvents> {
  readonly tabs = new Set<Tab>();
  /** Foundry launches a world paused. */
  #paused = true;

  constructor(
    readonly store: WorldStore,
    private readonly manifest: Manifest,
    private readonly packs: PackListing[],
    private scenario?: string,
  ) {
    super();
  }

  join(socket: WebSocket, query: URLSearchParams): void {
    socket.on("error", () => socket.terminate());
    const { world } = this.store;
    const asked = query.get("user") ?? "gm";
    const id = USERS[asked as keyof typeof USERS]?._id ?? asked;
    const user = world.User.find(({ _id }) => _id === id);
    if (!user) {
      return socket.close(POLICY_VIOLATION, `The users are ${Object.keys(USERS).join(", ")}.`);
    }

    const tab = { socket, user, query };
    this.#announce(user, true);
    this.tabs.add(tab);
    socket.on("message", (data) => this.#receive(tab, String(data)));
    socket.on("close", () => this.drop(tab));

    const activeUserIds = [...this.tabs].map((other) => other.user._id);
    const scenario = isGamemaster(user) && !world.Scene.length ? this.scenario : undefined;
    if (scenario) this.scenario = undefined;
    const { manifest, packs } = this;
    const paused = this.#paused;
    send(tab, {
      type: "welcome",
      userId: id,
      activeUserIds,
      manifest,
      packs,
      world,
      paused,
      scenario,
    });
  }

  drop(tab: Tab): void {
    tab.socket.terminate();
    if (this.tabs.delete(tab)) this.#announce(tab.user, false);
  }

  /** A user is active while any tab of theirs is open. */
  #announce(user: Source, active: boolean): void {
    if ([...this.tabs].some((tab) => tab.user === user)) return;
    for (const tab of this.tabs) send(tab, { type: "activity", userId: user._id, active });
  }

  #receive(tab: Tab, text: string): void {
    if (!this.tabs.has(tab)) return;
    try {
      const message = JSON.parse(text) as TabMessage;
      if (message.type === "write") this.#write(tab, message.write, message.requestId);
      else if (message.type === "ping") send(tab, { type: "pong", requestId: message.requestId });
      else if (message.type === "pause") this.#pause(tab, message.paused);
      else this.#relay(tab, message);
    } catch {
      tab.socket.close(POLICY_VIOLATION, "The practice table could not read a message.");
    }
  }

  #pause(from: Tab, paused: boolean): void {
    if (!isGamemaster(from.user)) return;
    this.#paused = paused;
    for (const tab of this.tabs) if (tab !== from) send(tab, { type: "paused", paused });
  }

  #relay(from: Tab, { channel, payload, recipients }: TabMessage & { type: "emit" }): void {
    for (const tab of this.tabs) {
      if (tab === from || (recipients && !recipients.includes(tab.user._id))) continue;
      send(tab, { type: "emitted", channel, payload, senderId: from.user._id });
    }
  }

  #write(from: Tab, write: Write, requestId: number): void {
    const { user } = from;
    try {
      if (!mayWrite(this.store.world, user, write)) {
        throw new Error(`${user.name} lacks permission to ${write.action} ${write.documentName}.`);
      }
      this.store.checkWritable();
      this.emit("writing", write, from);
      applyWrite(this.store.world, write);
    } catch (error) {
      return send(from, { type: "refused", requestId, reason: (error as Error).message });
    }
    this.store.changed();
    this.emit("written", write, from);
    for (const tab of this.tabs) {
      send(tab, { type: "written", write, userId: user._id, ...(tab === from && { requestId }) });
    }
  }
}
