import type { Page } from "playwright-core";
import type { Order } from "../../../module/rules/battle/orders.ts";
import { idOf, type UnitPlan } from "./battle.ts";

const system = { figures: 12, status: { frontage: 6 } };

/** Two units a side, far apart, for tests in which the fighting does not matter. */
export const SKIRMISH: UnitPlan[] = [
  { name: "Spears", side: "a", x: 12, y: 28, system },
  { name: "Clubs", side: "a", x: 30, y: 28, system },
  { name: "Macas", side: "b", x: 12, y: 6, system },
  { name: "Levy", side: "b", x: 30, y: 6, system },
];

/** With no dice, it writes a token, an actor, a combatant and a card. */
export function wound(name: string, hits: number = 1): Order {
  return { type: "applyHits", unit: idOf(name), hits, saves: false, magic: false };
}

export function moveTo(name: string, x: number, y: number): Order {
  return { type: "move", unit: idOf(name), to: { x, y } };
}

/** How many orders the chat log tells of, undone or not. */
export function ordersLogged(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      game.messages.contents
        .flatMap(({ flags }) => Object.values(flags["maztica-battlesystem"].card.entries))
        .filter((entry) => entry?.undo).length,
  );
}
