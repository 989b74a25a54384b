import { onBattleChange } from "../orders/changes.ts";
import { undo, undoBars } from "../orders/undo.ts";

/** Each Undo button, by the element of its order. */
const buttons = new WeakMap<Element, HTMLElement>();

/** For each order on a card, whether its buttons are shown; null if that differs among its cards. */
const offered = new Map<string, boolean | null>();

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
    const order = button.dataset.undo!;
    const isOffered = mayUndo(order);
    buttons.set(button.parentElement!, button);
    offered.set(order, !offered.has(order) || offered.get(order) === isOffered ? isOffered : null);
    if (!isOffered) button.remove();
  }
}

/** The log holds hundreds of buttons, and most orders change none. */
function followOrders(): void {
  const mayUndo = undoTest();
  const changed = [...offered.keys()].filter((order) => offered.get(order) !== mayUndo(order));
  if (!changed.length) return;
  for (const order of changed) offered.set(order, mayUndo(order));
  for (const holder of document.querySelectorAll(".mz-entry")) {
    const button = buttons.get(holder);
    if (button && !offered.get(button.dataset.undo!)) button.remove();
    else if (button && !button.parentElement) holder.append(button);
  }
}

onBattleChange(followOrders);
