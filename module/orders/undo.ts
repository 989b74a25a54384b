import { inOwnLanguage } from "../content/translations.ts";
import { t } from "../i18n.ts";
import { battleById, battleModelOf } from "./battles.ts";
import type { CombatDoc, UserDoc } from "./documents.ts";
import { resultOf, type OrderResult } from "./give-order.ts";
import { warn } from "./notify.ts";
import { cardOf, standingOrders, type Entry } from "./queue/cards.ts";
import type { Fault } from "./queue/kinds.ts";
import { submit } from "./queue/submit.ts";
import type { Report } from "./report.ts";

/** A later order that stands in the way of an Undo. */
export interface Hindrance {
  reason: "undoLater" | "undoChangedBy";
  order: string;
}

/** A player may take back an own order, but not to roll its dice again or to scout for free. */
export function isOwnToUndo({ undo, undone, sender }: Entry, user: UserDoc = game.user!): boolean {
  return !!undo && !undone && (user.isGM || (sender === user.id && !undo.rolled));
}

/** Why a user may not undo an order. The function that it gives is for many orders at one moment. */
export function undoBars(user: UserDoc = game.user!): (entry: Entry) => Fault | undefined {
  let orders: ReturnType<typeof standingOrders> | undefined;
  const latest = new Map<string, number>();
  const latestSerial = (scope: string, ofRoll: boolean): number => {
    const key = `${scope}.${ofRoll}`;
    if (!latest.has(key)) {
      orders ??= standingOrders();
      const last = orders.findLast(({ undo }) => undo.scope === scope && (!ofRoll || undo.rolled));
      latest.set(key, last?.serial ?? 0);
    }
    return latest.get(key)!;
  };
  return (entry) => {
    if (!isOwnToUndo(entry, user)) return "undoForbidden";
    const { scope } = entry.undo!;
    if (!scope) return undefined;
    if ((entry.data as Partial<Report>).at) {
      const combat = battleById(scope);
      if (!combat) return "undoFinished";
      // The GM can still take back the order that decided it, such as a concession by mistake.
      const reopens = (): boolean => user.isGM && entry.serial >= latestSerial(scope, false);
      if (battleModelOf(combat).result && !reopens()) return "undoFinished";
    }
    // The dice may have fallen as they did only because of the earlier order.
    return !user.isGM && latestSerial(scope, true) > entry.serial ? "undoRolled" : undefined;
  };
}

export function mayUndo(entry: Entry, user: UserDoc = game.user!): boolean {
  return !undoBars(user)(entry);
}

/** An order as its card would tell this user of it, such as "Shoot (Archers)". */
function orderName(id: string): string {
  const message = game.messages!.contents.findLast(
    (it) => it.isContentVisible && cardOf(it)?.entries[id],
  );
  const report = (message && cardOf(message)!.entries[id]!.data) as Partial<Report> | undefined;
  const { cause, unit, side, cast, sides } = report ?? {};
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
  const last = standingOrders().findLast(
    ({ undo, sender }) => undo.scope === combat.id && (isGM || sender === id),
  );
  return undo(last?.order ?? "");
}
