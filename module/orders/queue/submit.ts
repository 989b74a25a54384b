import { t } from "../../i18n.ts";
import { warn } from "../notify.ts";
import { gamemasterIsHere } from "../players.ts";
import { runsOrders } from "./lease.ts";
import { listen, tellAll, tellSelf, type Message } from "./channel.ts";
import { noteOrderGiven } from "./double-click.ts";
import type { Answer, Fault } from "./kinds.ts";

const RESEND_MS = 1000;

/** Sendings with no acknowledgement, after which another tab is asked, and then nobody. */
const PATIENCE = 3;
const LAST_TRY = 20;

const waiting = new Map<string, (message: Message) => void>();
const inFlight = new Map<string, Promise<Answer>>();

export function faultText(fault: Fault): string {
  return t(`Orders.Fault.${fault}`);
}

/** Sends an order until it is answered. Its id makes that safe, whoever is running the orders. */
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
      const tell = runsOrders() ? tellSelf : tellAll;
      tell({ type: "order", id, kind, payload, unheard: silence > PATIENCE });
    };
    const timer = setInterval(send, RESEND_MS);
    waiting.set(id, (message) => {
      if (message.type === "heard") silence = 0;
      if (message.type === "answer") finish(message.answer);
    });
    send();
  });
}

/** Asks the GM's client to carry out an order, and tells the user of a fault unless `quiet`. */
export async function submit<Refusal>(
  kind: string,
  payload: unknown,
  { quiet = false }: { quiet?: boolean } = {},
): Promise<Answer<Refusal>> {
  noteOrderGiven();
  const text = JSON.stringify([kind, payload]);
  const twin = inFlight.get(text);
  if (twin) return twin as Promise<Answer<Refusal>>;
  const sent: Promise<Answer> = gamemasterIsHere()
    ? deliver(kind, JSON.parse(text)[1])
    : Promise.resolve({ fault: "noGamemaster" });
  inFlight.set(text, sent);
  const answer = await sent;
  inFlight.delete(text);
  if ("fault" in answer && !quiet) warn(faultText(answer.fault));
  return answer as Answer<Refusal>;
}

export function listenForAnswers(): void {
  listen((message, senderId) => {
    if (game.users!.get(senderId)?.isGM) waiting.get(message.id)?.(message);
  });
}
