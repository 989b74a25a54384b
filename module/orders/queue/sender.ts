import type { Channel, Message } from "./channel.ts";
import type { Store } from "./host.ts";
import type { Answer, Fault } from "./kinds.ts";

const RESEND_MS = 1000;

/** Sendings with no acknowledgement, after which another tab is asked, and then nobody. */
const PATIENCE = 3;
const LAST_TRY = 20;

/** Sends an order until it is answered. Its id makes that safe, whoever is running the orders. */
export function createSender(
  store: Store,
  channel: Channel,
): (kind: string, payload: unknown, onFault?: (fault: Fault) => void) => Promise<Answer> {
  const waiting = new Map<string, (message: Message) => void>();
  const inFlight = new Map<string, Promise<Answer>>();
  channel.listeners.push((message, senderId) => {
    if (store.user(senderId)?.isGM) waiting.get(message.id)?.(message);
  });

  function deliver(kind: string, payload: unknown): Promise<Answer> {
    const id = foundry.utils.randomID();
    let silence = 0;
    return new Promise((resolve) => {
      const finish = (answer: Answer): void => {
        clearInterval(timer);
        waiting.delete(id);
        resolve(answer);
      };
      const send = (): void => {
        if (++silence > LAST_TRY) return finish({ fault: "noAnswer" });
        const order: Message = { type: "order", id, kind, payload, unheard: silence > PATIENCE };
        if (store.runsOrders()) channel.tellSelf(order);
        else channel.tellAll(order);
      };
      const timer = setInterval(send, RESEND_MS);
      waiting.set(id, (message) => {
        if (message.type === "heard") silence = 0;
        if (message.type === "answer") finish(message.answer);
      });
      send();
    });
  }

  return (kind, payload, onFault) => {
    const text = JSON.stringify([kind, payload]);
    const twin = inFlight.get(text);
    if (twin) return twin;
    const sent: Promise<Answer> = store.gamemasterIsHere()
      ? deliver(kind, JSON.parse(text)[1])
      : Promise.resolve({ fault: "noGamemaster" });
    inFlight.set(text, sent);
    return sent.then((answer) => {
      inFlight.delete(text);
      if ("fault" in answer) onFault?.(answer.fault);
      return answer;
    });
  };
}
