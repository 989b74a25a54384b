import { t } from "../../i18n.ts";
import type { Order } from "../../rules/battle/orders.ts";
import type { OrderRequest } from "../../workers/opponent.ts";
import { startWorker } from "../../workers/start-worker.ts";

let worker: Worker | undefined;
/** The worker answers in the order that it was asked. */
const waiting: { resolve(order: Order | undefined): void; reject(error: Error): void }[] = [];

function start(): Worker {
  const started = startWorker("opponent");
  started.onmessage = ({ data }: MessageEvent<Order | undefined>) => waiting.shift()?.resolve(data);
  // The next request gets a fresh worker.
  started.onerror = ({ message }) => {
    started.terminate();
    worker = undefined;
    const error = new Error(message || t("Computer.noWorker"));
    for (const { reject } of waiting.splice(0)) reject(error);
  };
  return started;
}

/** The computer's next order, thought of off the main thread; none once its plan is used up. */
export function nextOrder(request: OrderRequest): Promise<Order | undefined> {
  return new Promise((resolve, reject) => {
    (worker ??= start()).postMessage(request);
    waiting.push({ resolve, reject });
  });
}
