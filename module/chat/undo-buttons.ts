import { onBattleChange } from "../orders/changes.ts";
import { undo, undoBars } from "../orders/undo.ts";

/** Each Undo button, by the element of its order. */
const buttons = new WeakMap<Element, HTMLElement>();

function showAllowed(root: ParentNode): void {
  // A decided battle is reopened from the tracker alone.
  const barOf = undoBars(game.user!, { mayReopen: false });
  for (const holder of root.querySelectorAll(".mz-entry")) {
    const button = buttons.get(holder);
    if (!button) continue;
    if (barOf(button.dataset.undo!)) button.remove();
    else if (!button.parentElement) holder.append(button);
  }
}

/** Makes a card's Undo buttons work, and shows each only while its user may press it. */
export function bindUndoButtons(content: HTMLElement): void {
  for (const button of content.querySelectorAll<HTMLElement>("[data-undo]")) {
    button.addEventListener("click", () => void undo(button.dataset.undo!));
    buttons.set(button.parentElement!, button);
  }
  showAllowed(content);
}

onBattleChange(() => showAllowed(document));
