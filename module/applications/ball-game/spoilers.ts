import type { MatchCard } from "../../orders/ball-game/handler.ts";
import { cardOf, entriesOf } from "../../orders/queue/cards.ts";

/** How many of the match's events its window has shown; all of them while it is closed. */
let told = Infinity;
const withheld: HTMLElement[] = [];

/** A new card stays blank until the window has acted out what it tells. */
export function withholdIfUntold(message: MessageDoc, element: HTMLElement): void {
  const card = cardOf(message);
  if (card?.kind !== "ball" || message !== game.messages!.contents.at(-1)) return;
  const [{ data, undone }] = entriesOf(card);
  if (undone || (data as MatchCard).events.every(({ serial }) => serial <= told)) return;
  element.style.visibility = "hidden";
  withheld.push(element);
}

export function markTold(eventCount: number): void {
  told = eventCount;
  for (const element of withheld.splice(0)) element.style.visibility = "";
}
