import type words from "../../../lang/en/orders.json";
import { onDemand } from "../on-demand.ts";
import type { Dice } from "../../rules/dice.ts";
import type { Vacated } from "../handlers/vacated.ts";
import type { Played } from "../log/battle-log.ts";
import type { Card } from "./cards.ts";
import type { Edit } from "./edits.ts";

/** What can go wrong with any order. Its sentence is `MAZTICA.Orders.Fault.<fault>`. */
export type Fault = keyof typeof words.MAZTICA.Orders.Fault;

/** What an order does. */
export interface Decision {
  edits: Edit[];
  cards: Card[];
  /** It has no Undo. */
  final?: true;
  /** The battle that it belongs to. */
  scope?: string;
  /** It moves its scope on: neither it nor any earlier order is undone past the other. */
  milestone?: boolean;
  /** It brought something hidden to light, so that, as after a roll, only the GM can undo it. */
  revealing?: boolean;
  vacated?: Vacated[];
  /** For the log: the scene of the battle that it starts, its play, or the order that it undoes. */
  startsOn?: SceneDoc;
  played?: Played;
  undoes?: string;
}

export type HandlerResult = Decision | { refusal: unknown } | { fault: Fault };

export type Answer<Refusal = unknown> = { done: true } | { refusal: Refusal } | { fault: Fault };

export interface RequestContext {
  /** The user whom Foundry's server named as the sender. */
  sender: UserDoc;
  dice: Dice;
}

/** Decides one kind of order, on the GM's client. It writes nothing, and trusts no payload. */
export type RequestHandler = (
  payload: unknown,
  context: RequestContext,
) => HandlerResult | Promise<HandlerResult>;

// The handlers are loaded on demand, since only one client ever needs them.
export const loadHandlers = onDemand(() => import("../handlers/index.ts"));
const ballGame = onDemand(() => import("../ball-game/handler.ts"));

export async function handlerOf(kind: string): Promise<RequestHandler | undefined> {
  if (kind === "ball") return (await ballGame()).handler;
  return Object.entries(await loadHandlers()).find(([name]) => name === kind)?.[1];
}
