import { FORMAT } from "../../data/migrations/format.ts";
import type { Channel, Envelope, Reply } from "./channel.ts";
import { Executor } from "./executor.ts";
import type { Store } from "./host.ts";
import type { Answer } from "./kinds.ts";

/** A pending order that is this old has lost the tab that was writing it. */
const ABANDONED_MS = 8000;
/** A write that a broken connection has swallowed is never answered. */
const HANGING_MS = 30_000;
const REMEMBERED_ANSWERS = 200;

export interface Runner {
  /** Call it whenever the lease may have changed hands. */
  resume(): void;
  /** Call it whenever the ledger changes, so that an abandoned order is finished unasked. */
  watchPending(): void;
}

/** A GM's tab's part in the queue. It takes the lease as it starts. */
export function startRunner(
  store: Store,
  channel: Channel,
  report: (problem: "hanging" | "olderData") => void,
): Runner {
  const executor = new Executor(store);
  /** By order id; null while the order waits its turn. */
  const answers = new Map<string, Answer | null>();
  let line = Promise.resolve();
  let hanging = false;
  let migrationFailed = false;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function enqueue(work: () => Promise<void>): void {
    const next = (): Promise<void> => {
      // A hanging tab acknowledges nothing, so that another takes over.
      const alarm = setTimeout(() => {
        hanging = true;
        report("hanging");
      }, HANGING_MS);
      return work().finally(() => {
        clearTimeout(alarm);
        hanging = false;
      });
    };
    line = line.then(next).catch(console.error);
  }

  /** A half-written order is in the world's old format, so it is finished before any migration. */
  async function catchUp(): Promise<void> {
    await executor.settle();
    if (store.format() >= FORMAT || migrationFailed) return;
    if (!store.runsOrders() || store.ledger().pending) return;
    await store.migrate().catch((error) => {
      migrationFailed = true;
      console.warn(error);
      report("olderData");
    });
  }

  function run(order: Envelope, senderId: string, reply: Reply): void {
    const { id } = order;
    answers.set(id, null);
    if (answers.size > REMEMBERED_ANSWERS) answers.delete(answers.keys().next().value!);
    enqueue(async () => {
      let answer: Answer | undefined = { fault: "broken" };
      try {
        await catchUp();
        if (store.format() === FORMAT) answer = await executor.carryOut(order, senderId);
        else answer = store.runsOrders() ? { fault: "olderData" } : undefined;
      } finally {
        // With no answer the sender asks again, and the lease's next holder answers.
        if (answer) {
          answers.set(id, answer);
          reply({ type: "answer", id, answer });
        } else answers.delete(id);
      }
    });
  }

  channel.listeners.push((order, senderId, reply) => {
    if (order.type !== "order") return;
    const { id } = order;
    const answer = store.format() > FORMAT ? ({ fault: "newerData" } as const) : answers.get(id);
    if (answer) reply({ type: "answer", id, answer });
    else if (hanging) return;
    else if (!store.runsOrders()) {
      if (order.unheard) void store.takeLease();
    } else if (answers.has(id)) reply({ type: "heard", id });
    else if (store.user(senderId)) run(order, senderId, reply);
  });
  if (store.format() <= FORMAT) void store.takeLease();

  return {
    resume(): void {
      if (store.format() <= FORMAT && store.runsOrders()) enqueue(catchUp);
    },
    watchPending(): void {
      clearTimeout(watchdog);
      if (!store.ledger().pending) return;
      watchdog = setTimeout(() => store.runsOrders() || store.takeLease(), ABANDONED_MS);
    },
  };
}
