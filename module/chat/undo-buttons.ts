import { onBattleChange } from "../orders/changes.ts";
import { undo, undoBars } from "../orders/undo.ts";

/** Each Undo button, by the element of its order. */
const buttons = new WeakMap<Element, HTMLElement>();

/** An order's elements, on all the copies of its card, and whether they show their buttons. */
interface Offer {
  holders: WeakRef<Element>[];
  isShown: boolean;
}

/** By order id. The log holds hundreds of buttons, and most orders change none. */
const offers = new Map<string, Offer>();

function setShown(offer: Offer, isShown: boolean): void {
  if (isShown === offer.isShown) return;
  offer.isShown = isShown;
  for (const holder of offer.holders.flatMap((it) => it.deref() ?? [])) {
    if (isShown) holder.append(buttons.get(holder)!);
    else buttons.get(holder)!.remove();
  }
}

function undoTest(): (order: string) => boolean {
  // A decided battle is reopened from the tracker alone.
  const barOf = undoBars(game.user!, { mayReopen: false });
  return (order) => !barOf(order);
}

function onClick({ target }: Event): void {
  const order = (target as Element).closest<HTMLElement>("[data-undo]")?.dataset.undo;
  if (order) void undo(order);
}

/** Makes a card's Undo buttons work, and shows each only while its user may press it. */
export function bindUndoButtons(card: HTMLElement): void {
  const mayUndo = undoTest();
  card.addEventListener("click", onClick);
  for (const button of card.querySelectorAll<HTMLElement>("[data-undo]")) {
    const [order, holder] = [button.dataset.undo!, button.parentElement!];
    const offer = offers.get(order) ?? { holders: [], isShown: true };
    offers.set(order, offer);
    setShown(offer, mayUndo(order));
    offer.holders.push(new WeakRef(holder));
    buttons.set(holder, button);
    if (!offer.isShown) button.remove();
  }
}

onBattleChange(() => {
  const mayUndo = undoTest();
  for (const [order, offer] of offers) setShown(offer, mayUndo(order));
});
