import { vi } from "vitest";
import { FORMAT } from "../../module/data/migrations/format.ts";
import { Channel } from "../../module/orders/queue/channel.ts";
import { createEdit, updateEdit } from "../../module/orders/queue/edits.ts";
import type { Store } from "../../module/orders/queue/host.ts";
import { runsOrders, takeLease } from "../../module/orders/queue/lease.ts";
import { startRunner, type Runner } from "../../module/orders/queue/runner.ts";
import { createSender } from "../../module/orders/queue/sender.ts";
import { writeEdits } from "../../module/orders/queue/writes.ts";
import { keepsRecords } from "../../module/data/record-keeper.ts";

// The lease draws its tab's id as it is imported.
const utils = vi.hoisted(() => {
  let ids = 0;
  const randomID = () => String(++ids).padStart(16, "0");
  const getProperty = (data, path) => path.split(".").reduce((it, key) => it?.[key], data);
  vi.stubGlobal("foundry", { utils: { randomID, getProperty, deepClone: structuredClone } });
  return { randomID, getProperty, deepClone: structuredClone };
});

const LATENCY_MS = 10;
const later = () => new Promise((resolve) => setTimeout(resolve, LATENCY_MS));
const never = new Promise<never>(() => {});

export interface Tab {
  user: string;
  send: ReturnType<typeof createSender>;
  channel: Channel;
  runner?: Runner;
  problems: string[];
  /** It neither hears nor is heard, and its writes are never answered. */
  cutOff: boolean;
  /** Called as each of its writes reaches the server. It may throw, or delay the write. */
  beforeWrite?: (name: string) => unknown;
  afterWrite?: () => void;
}

/**
 * A server and its tabs in one process, for use with fake timers. The lease and the writing of
 * edits are the real ones. Its one order, "wound", changes an actor, a token and a combatant, and
 * posts a card.
 */
export class FakeTable {
  readonly tabs: Tab[] = [];
  readonly documents = new Map();
  readonly users = [
    { id: "gm", isGM: true, hasPermission: () => true },
    { id: "gm2", isGM: true, hasPermission: () => true },
    { id: "assistant", isGM: true, hasPermission: () => false },
    { id: "player", isGM: false, hasPermission: () => false },
  ].map((user) => ({ ...user, active: false, _source: {} }));
  ledger = { pending: null, finished: [], serial: 0 };
  format = FORMAT;
  /** The tab that decided each order, by its place in `tabs`. */
  readonly deciders: number[] = [];
  #writer!: Tab;

  constructor() {
    const get = (id) => this.users.find((it) => it.id === id);
    vi.stubGlobal("game", { users: Object.assign(this.users, { get }) });
    const fromUuidSync = (uuid) => this.documents.get(uuid);
    vi.stubGlobal("foundry", { utils: { ...utils, fromUuidSync } });
    const names = ["Actor", "Token", "Combatant", "ChatMessage"];
    const classes = names.map((name) => [name, { documentClass: this.#documentClass(name) }]);
    vi.stubGlobal("CONFIG", Object.fromEntries(classes));
    for (const name of names.slice(0, 3)) this.#put(name, { _id: "spears", lost: 0 });
  }

  /** The losses on the three documents, the cards, and whether an order is half written. */
  get state() {
    const all = [...this.documents.values()].map(({ _source }) => _source);
    const lost = all.slice(0, 3).map((it) => it.lost);
    return { lost, cards: all.length - 3, pending: !!this.ledger.pending };
  }

  async join(userId: string): Promise<Tab> {
    const user = this.users.find(({ id }) => id === userId)!;
    const channel = new Channel({
      userId: () => userId,
      emit: async (message) => {
        if (tab.cutOff) return;
        await later();
        for (const it of this.#listening()) if (it !== tab) it.channel.receive(message, userId);
      },
    });
    const tab = { user: userId, channel, problems: [], cutOff: false } as unknown as Tab;
    const store = this.#storeOf(tab, user, `tab${this.tabs.push(tab)}`);
    user.active = true;
    tab.send = createSender(store, channel);
    if (keepsRecords(user)) tab.runner = startRunner(store, channel, (it) => tab.problems.push(it));
    this.#usersChanged();
    await vi.advanceTimersByTimeAsync(LATENCY_MS);
    return tab;
  }

  /** The user stays connected while another of their tabs is. */
  close(tab: Tab): void {
    tab.cutOff = true;
    const user = this.users.find(({ id }) => id === tab.user)!;
    user.active = this.#listening().some((it) => it.user === tab.user);
    if (!user.active) this.#usersChanged();
  }

  #listening() {
    return this.tabs.filter(({ cutOff }) => !cutOff);
  }

  #usersChanged() {
    for (const { runner } of this.#listening()) runner?.resume();
  }

  async #request(tab: Tab, name: string, change: () => void) {
    await later();
    if (tab.cutOff) return never;
    if (tab.beforeWrite) await tab.beforeWrite(name);
    change();
    tab.afterWrite?.();
    if (tab.cutOff) return never;
  }

  #put(documentName: string, data) {
    const uuid = `${documentName}.${data._id}`;
    const _source = { ...this.documents.get(uuid)?._source, ...data };
    this.documents.set(uuid, { id: data._id, uuid, documentName, parent: null, _source });
  }

  #documentClass(name: string) {
    const each = (change) => (entries) =>
      this.#request(this.#writer, name, () => entries.forEach(change));
    const put = each((data) => this.#put(name, data));
    const deleteDocuments = each((id) => this.documents.delete(`${name}.${id}`));
    return { createDocuments: put, updateDocuments: put, deleteDocuments };
  }

  #storeOf(tab: Tab, user, tabId: string): Store {
    const update = (changes) =>
      this.#request(tab, "User", () => {
        const [lease] = Object.values(changes);
        user._source = { flags: { "maztica-battlesystem": { lease } } };
        this.#usersChanged();
      });
    return {
      user: (id) => game.users.get(id),
      gamemasterIsHere: () => this.users.some((it) => it.active && keepsRecords(it)),
      runsOrders: () => runsOrders(tabId),
      takeLease: () => takeLease(tabId, { update }),
      ledger: () => this.ledger,
      writeLedger: (change) => {
        const ledger = JSON.parse(JSON.stringify({ ...this.ledger, ...change }));
        return this.#request(tab, "Ledger", () => {
          this.ledger = ledger;
          for (const { runner } of this.#listening()) runner?.watchPending();
        });
      },
      write: (edits) => {
        this.#writer = tab;
        return writeEdits(edits);
      },
      format: () => this.format,
      migrate: () => this.#request(tab, "Migration", () => (this.format = FORMAT)),
      deciderOf: async (kind) => (kind === "wound" ? (it) => this.#wound(tab, it) : undefined),
    };
  }

  async #wound(tab: Tab, { id, payload: hits }) {
    this.deciders.push(this.tabs.indexOf(tab));
    if (hits < 0) throw new Error("A handler's bug.");
    const units = [...this.documents.values()].slice(0, 3);
    const edits = units.map((it) => updateEdit(it, { lost: it._source.lost + hits }));
    return { edits: [...edits, createEdit("ChatMessage", null, { _id: id })] };
  }
}
