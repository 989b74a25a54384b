import { briefOf, type BriefLine } from "../../chat/battle/brief.ts";
import { headingOf } from "../../chat/battle/card.ts";
import { FORMAT } from "../../data/migrations/format.ts";
import { t } from "../../i18n.ts";
import { cardOf, entriesOf, type Entry } from "../../orders/queue/cards.ts";
import { ledger } from "../../orders/queue/ledger.ts";
import { isRoutine, type Report } from "../../orders/report.ts";
import { mayUndo } from "../../orders/undo.ts";

/** How far back in the chat log to look. */
const RECENT_MESSAGES = 100;
const MOST_LINES = 4;

/** An order, and the cards of it that this user may read. */
interface Told {
  entry: Entry;
  cards: { message: string; report: Report }[];
}

/** The battle's recent orders that stand, the latest first. */
function toldOrders(combat: Combat.Implementation): Told[] {
  const told = new Map<string, Told>();
  for (const message of game.messages!.contents.slice(-RECENT_MESSAGES)) {
    const card = cardOf(message);
    if (card?.kind !== "battle" || card.format > FORMAT) continue;
    const { id, isContentVisible } = message;
    for (const entry of entriesOf(card)) {
      const order = told.get(entry.order) ?? { entry, cards: [] };
      told.set(entry.order, order);
      // Only one of an order's cards holds its Undo, and names its battle.
      if (entry.undo) order.entry = entry;
      if (isContentVisible) order.cards.push({ message: id!, report: entry.data as Report });
    }
  }
  // The dice of an order that is still being written may not have landed.
  const pending = ledger().pending?.id;
  return [...told.values()]
    .filter(({ entry, cards }) => cards.length && entry.undo?.scope === combat.id)
    .filter(({ entry }) => !entry.undone && entry.order !== pending)
    .sort((a, b) => b.entry.serial - a.entry.serial);
}

function fewest(lines: BriefLine[], most: number): BriefLine[] {
  const kept = lines.toSorted((a, b) => Number(b.isGrave) - Number(a.isGrave)).slice(0, most);
  return lines.filter((line) => kept.includes(line));
}

function orderView({ entry, cards }: Told, isResult: boolean): object {
  const all = cards.flatMap(({ report }) => briefOf(report));
  const lines = fewest(all, isResult ? MOST_LINES : 1);
  const more = all.length - lines.length;
  return {
    ...(isResult && headingOf(cards[0].report)),
    order: entry.order,
    message: cards[0].message,
    lines,
    more: isResult && more > 0 && t("Tracker.Brief.more", { count: more }),
    mayUndo: mayUndo(entry),
  };
}

/** The latest roll stays while moves follow it, or the computer's next order would hide it. */
export function latestView(combat: Combat.Implementation): object {
  const told = toldOrders(combat);
  const result = told.find(({ cards }) => cards.some(({ report }) => !isRoutine(report)));
  const shown = [...new Set([result, told[0]])].flatMap((order) => order ?? []);
  return { orders: shown.map((order) => orderView(order, order === result)) };
}
