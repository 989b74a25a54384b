import { onBattleChange } from "../orders/changes.ts";
import type { Entry } from "../orders/queue/cards.ts";
import { undo, undoBars } from "../orders/undo.ts";

/** By the element of each order that has an Undo for this user, now or once others are undone. */
const buttons = new WeakMap<Element, { button: HTMLElement; entry: Entry }>();

function showAllowed(root: ParentNode): void {
  const barOf = undoBars();
  for (const holder of root.querySelectorAll(".mz-card .mz-entry")) {
    const { button, entry } = buttons.get(holder) ?? {};
    if (!button || !entry) continue;
    if (barOf(entry)) button.remove();
    else if (!button.parentElement) holder.append(button);
  }
}

/** Makes a card's Undo buttons work, and shows each only while its user may press it. */
export function bindUndoButtons(content: HTMLElement, entries: readonly Entry[]): void {
  const byOrder = new Map(entries.map((entry) => [entry.order, entry]));
  for (const button of content.querySelectorAll<HTMLElement>("[data-undo]")) {
    const entry = byOrder.get(button.dataset.undo!)!;
    button.addEventListener("click", () => void undo(entry.order));
    buttons.set(button.parentElement!, { button, entry });
  }
  showAllowed(content);
}

onBattleChange(() => showAllowed(document));
