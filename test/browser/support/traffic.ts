import type { Page } from "playwright-core";
import type { ServerMessage, TabMessage } from "../../../practice/shared/protocol.ts";
import type { Write } from "../../../practice/shared/world.ts";

/** A request's wave is one more than the latest wave that had been answered when it was sent. */
export type Request = Write & { wave: number };

/** Watches what a page sends and fetches. */
export class Traffic {
  requests: Request[] = [];
  /** Grows with every message and fetch but a ping, so that quiet can be told. */
  activity = 0;
  readonly fetching = new Set<unknown>();
  readonly #waves = new Map<number, number>();
  #answeredWave = 0;

  constructor(page: Page) {
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => this.#sent(JSON.parse(String(payload))));
      socket.on("framereceived", ({ payload }) => this.#received(JSON.parse(String(payload))));
    });
    page.on("request", (request) => {
      if (!["fetch", "script"].includes(request.resourceType())) return;
      if (request.method() !== "GET") return;
      this.activity++;
      this.fetching.add(request);
    });
    page.on("requestfinished", (request) => this.fetching.delete(request));
    page.on("requestfailed", (request) => this.fetching.delete(request));
    page.on("framenavigated", () => this.fetching.clear());
  }

  get waves(): number {
    return Math.max(0, ...this.requests.map(({ wave }) => wave));
  }

  restart(): void {
    this.requests = [];
    this.#waves.clear();
    this.#answeredWave = 0;
  }

  #sent(message: TabMessage): void {
    if (message.type !== "ping") this.activity++;
    if (message.type !== "write") return;
    const wave = this.#answeredWave + 1;
    this.#waves.set(message.requestId, wave);
    this.requests.push({ ...message.write, wave });
  }

  #received(message: ServerMessage): void {
    if (message.type !== "pong") this.activity++;
    const wave = "requestId" in message ? this.#waves.get(message.requestId!) : undefined;
    this.#answeredWave = Math.max(this.#answeredWave, wave ?? 0);
  }
}
