import { along, dot, type Point } from "../../rules/geometry/point.ts";
import { selectedUnits } from "../selection.ts";
import { sendOrder } from "../send-order.ts";
import type { Situation } from "../viewed-battle.ts";

/**
 * During deployment a drag takes every selected unit along; gives false if there is only the one.
 * The foremost go first, so that each finds its place empty.
 */
export function deployTogether({ combat, board }: Situation, shift: Point): boolean {
  const units = selectedUnits();
  if (board.battle.step !== "deployment" || units.length < 2) return false;
  void (async (): Promise<void> => {
    for (const unit of units.sort((a, b) => dot(b, shift) - dot(a, shift))) {
      await sendOrder(combat, { type: "move", unit: unit.id, to: along(unit, shift, 1) });
    }
  })();
  return true;
}
