import type { Envelope } from "./channel.ts";
import { reversed } from "./edits.ts";
import type { Store } from "./host.ts";
import type { Answer } from "./kinds.ts";
import type { Pending } from "./ledger.ts";

const REMEMBERED_ORDERS = 32;

/** Writes one order at a time through the ledger. It gives no answer once the lease is lost. */
export class Executor {
  readonly #store: Store;
  /** The last order that this tab decided. */
  #latest = { id: "", serial: 0 };

  constructor(store: Store) {
    this.#store = store;
  }

  /** Finishes the order that a tab left half written. */
  async settle(): Promise<void> {
    const { pending } = this.#store.ledger();
    if (!pending || !this.#store.runsOrders()) return;
    // A tab that had hung can still note an order, decided before those that this one has run since.
    const overtaken = pending.serial <= this.#latest.serial && pending.id !== this.#latest.id;
    await (overtaken ? this.#store.writeLedger({ pending: null }) : this.#complete(pending));
  }

  async carryOut(order: Envelope, senderId: string): Promise<Answer | undefined> {
    const store = this.#store;
    const decide = await store.deciderOf(order.kind);
    if (!store.runsOrders()) return undefined;
    if (store.ledger().finished.includes(order.id)) return { done: true };
    if (!decide) return { fault: "malformed" };

    const serial = Math.max(store.ledger().serial, this.#latest.serial) + 1;
    const result = await decide(order, senderId, serial);
    if (!("edits" in result)) return result;
    if (result.edits.length === 0) return { done: true };
    this.#latest = { id: order.id, serial };
    await store
      .writeLedger({ pending: { ...this.#latest, ...result }, serial })
      .catch(console.warn);
    if (!store.runsOrders()) return undefined;
    // As the ledger has it, which is how any other tab would finish it.
    const { pending } = store.ledger();
    return pending?.id === order.id ? this.#complete(pending) : { fault: "writeFailed" };
  }

  /** Writes a pending order whole, or takes back the part that was written. */
  async #complete(pending: Pending): Promise<Answer | undefined> {
    const store = this.#store;
    const { id, edits, failed } = pending;
    const written = await store.write(edits);
    if (!store.runsOrders()) return undefined;
    if (written) {
      const finished = [...store.ledger().finished, ...(failed ? [] : [id])];
      // Should this fail, finishing the order once more would write nothing.
      await store
        .writeLedger({ pending: null, finished: finished.slice(-REMEMBERED_ORDERS) })
        .catch(console.warn);
      if (!failed) return { done: true };
    } else if (!failed) {
      const back: Pending = { ...pending, edits: edits.map(reversed), failed: true };
      await store.writeLedger({ pending: back }).catch(console.warn);
      return this.#complete(back);
    }
    return { fault: "writeFailed" };
  }
}
