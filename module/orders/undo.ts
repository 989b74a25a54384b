import { inOwnLanguage } from "../content/translations.ts";
import { t } from "../i18n.ts";
import { battleModelOf, battles } from "./battles.ts";
import { resultOf, type OrderResult } from "./give-order.ts";
import { loggedOrder, reportsOf, standingOrders } from "./log/history.ts";
import { warn } from "./notify.ts";
import type { Fault } from "./queue/kinds.ts";
import { submit } from "./queue/submit.ts";

/** A later order that stands in the way of an Undo. */
export interface Hindrance {
  reason: "undoLater" | "undoChangedBy";
  order: string;
}

/** Why a user may not undo an order. The function that it gives is for many orders at one moment. */
export function undoBars(
  user: UserDoc = game.user!,
  { mayReopen = user.isGM } = {},
): (id: string) => Fault | undefined {
  const latest = new Map<string, number>();
  const latestSerial = (scope: string, ofRoll: boolean): number => {
    const key = `${scope}.${ofRoll}`;
    if (!latest.has(key)) {
      const last = standingOrders(scope).findLast(({ undo }) => !ofRoll || undo.rolled);
      latest.set(key, last?.serial ?? 0);
    }
    return latest.get(key)!;
  };
  const decided = battles().flatMap((combat) => (battleModelOf(combat).result ? combat.id : []));
  return (id) => {
    const order = loggedOrder(id);
    if (!order?.undo) return "undoGone";
    const { scope, serial, sender, undo } = order;
    // A player may take back an own order, but not to roll its dice again or to scout for free.
    if (!user.isGM && (sender !== user.id || undo.rolled)) return "undoForbidden";
    if (!scope) return undefined;
    // The GM can still take back the order that decided it, such as a concession by mistake.
    const reopens = (): boolean => mayReopen && serial >= latestSerial(scope, false);
    if (decided.includes(scope) && !reopens()) return "undoFinished";
    // The dice may have fallen as they did only because of the earlier order.
    return !user.isGM && latestSerial(scope, true) > serial ? "undoRolled" : undefined;
  };
}

/** An order as its card would tell this user of it, such as "Shoot (Archers)". */
function orderName(id: string): string {
  const { cause, unit, side, cast, sides } = reportsOf(loggedOrder(id)).at(-1) ?? {};
  const key = ["Command", "Orders.Name"]
    .map((group) => `${group}.${cause}`)
    .find((it) => game.i18n!.has(`MAZTICA.${it}`));
  if (!key) return t("Orders.latest");
  const who = (unit && cast?.[unit]?.name) || (side && sides?.[side]);
  return who ? t("Orders.named", { order: t(key), who: inOwnLanguage(who) }) : t(key);
}

/** Takes back all the consequences of an order, or none. */
export async function undo(orderId: string): Promise<OrderResult> {
  const answer = await submit<Hindrance>("undo", { order: orderId });
  const word = ({ reason, order }: Hindrance): string =>
    t(`Orders.${reason}`, { order: orderName(order) });
  if ("refusal" in answer) warn(word(answer.refusal));
  return resultOf(answer, word);
}

/** Takes back a battle's latest order; for a player, their own latest. */
export function undoLast(combat: CombatDoc): Promise<OrderResult> {
  const { id, isGM } = game.user!;
  const last = standingOrders(combat.id!).findLast(({ sender }) => isGM || sender === id);
  return undo(last?.order ?? "");
}
