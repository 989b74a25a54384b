import { battles } from "../battles.ts";
import { listings, openingEdits, OUTSIDE_BATTLE } from "../log/journal.ts";
import type { LoggedOrder, UndoRecord } from "../log/records.ts";
import { CARD_PATH, cardOf, entriesOf, type Entry } from "../queue/cards.ts";
import type { Edit } from "../queue/edits.ts";
import type { Step } from "./step.ts";

/** In format 1, the first of an order's cards holds its Undo. */
interface Format1Entry extends Omit<Entry, "undo"> {
  sender: string;
  undo: (UndoRecord & { scope: string | null }) | null;
}

/** The orders in chat that can still be undone, oldest first. */
function ordersInChat(): LoggedOrder[] {
  const told = game.messages!.contents.flatMap((message) => {
    const card = cardOf(message);
    const entries = entriesOf(card) as unknown as Format1Entry[];
    return entries.map((it) => ({ ...it, kind: card!.kind, whisper: message.whisper as string[] }));
  });
  const standing = told.filter(({ undo, undone }) => undo?.edits && !undone);
  return standing
    .sort((a, b) => a.serial - b.serial)
    .map(({ order, serial, sender, undo: record }) => {
      const { scope, ...undo } = record!;
      const cards = told
        .filter((it) => it.order === order)
        .map(({ kind, data, whisper }) => ({ kind, data, whisper }));
      return { order, serial, sender, scope, cards, undo };
    });
}

function keyOf({ scope, cards }: LoggedOrder): string {
  return (cards[0].kind === "battle" && scope) || OUTSIDE_BATTLE;
}

/** Undo moves from the cards to the logs. A battle's replay begins where the battle then stands. */
export const UNDO_TO_LOGS: Step[] = [
  {
    format: 2,
    edits(): Edit[] {
      const orders = ordersInChat();
      const logs = [undefined, ...battles()].flatMap((combat) => {
        const key = combat?.id ?? OUTSIDE_BATTLE;
        const records = orders.filter((it) => keyOf(it) === key).map((given) => ({ given }));
        const isDue = records.length && !listings().some((it) => it.key === key);
        return isDue ? { key, scene: combat?.scene ?? undefined, records } : [];
      });
      return openingEdits(logs);
    },
  },
  {
    format: 2,
    documents: {
      ChatMessage(message: MessageDoc): object | undefined {
        const holders = entriesOf(cardOf(message)).filter(({ undo }) => undo);
        return Object.fromEntries(
          holders.map((it) => [`${CARD_PATH}.entries.${it.order}.undo`, true]),
        );
      },
    },
  },
];
