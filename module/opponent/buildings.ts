import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { canBurn } from "../rules/building/fire.ts";
import { entryObjections, indoors, isRoofed } from "../rules/building/garrison.ts";
import { enemiesTouching, gapOf, touching, unitsWithin } from "../rules/combat/engagement.ts";
import { meleeAttacks } from "../rules/combat/melee.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { hitsLeft, isBuilding, lineOf, type Unit } from "../rules/unit/unit.ts";
import { moveTo } from "./assault.ts";
import { meleeValue } from "./evaluation.ts";
import type { Proposals } from "./player.ts";
import { courseTo, type Destination } from "./routes.ts";

/** Missile troops go into a house within their move from which they can shoot at the enemy. */
export function* garrison(board: Board, unit: Unit, enemy: Unit): Proposals {
  if (unit.inside || !isTroop(unit.profile)) return;
  for (const house of unitsWithin(board, unit, moveLeft(board, unit)).filter(isRoofed)) {
    const objection = firstOf(entryObjections(board, unit, house));
    if (objection && objection.reason !== "notTouching") continue;
    if (gapOf(indoors(unit, house), enemy) > lineOf(unit).range.medium) continue;
    const enter: Order = { type: "enter", unit: unit.id, target: house.id };
    if (!objection) yield enter;
    else if (!unit.thisTurn.moved && gapOf(unit, house) < 3) yield [moveTo(unit, house), enter];
  }
}

/** Fire is quicker than weak blows, and goes on while the unit does something else. */
function* wreck(board: Board, unit: Unit, building: Unit): Proposals {
  const hits = meleeAttacks(board, unit, [building]).reduce(
    (sum, attack) => sum + expectedHits(board.rules, attack),
    0,
  );
  const order = { unit: unit.id, target: building.id };
  const isSlow = hits < Math.min(hitsLeft(building) / 2, 2 * board.rules.fireHits);
  yield isSlow && canBurn(building) && { type: "ignite", ...order };
  yield { type: "batter", ...order };
}

/**
 * In the melee step, a unit burns out a garrison that it cannot beat, and attacks a building that
 * is its quarry or bars its only way.
 */
export function* assail(
  board: Board,
  unit: Unit,
  destination: () => Destination | undefined,
): Proposals {
  const buildings = touching(board, unit).filter(isBuilding);
  if (!buildings.length || unit.inside) return;
  const enemies = enemiesTouching(board, unit);
  for (const enemy of enemies) {
    const isLosing = enemy.inside && meleeValue(board, unit, enemy) <= 0;
    if (isLosing) yield { type: "ignite", unit: unit.id, target: enemy.inside!.building };
  }
  const to = enemies.length ? undefined : destination();
  if (!to) return;
  const quarry = buildings.find(({ id }) => id === to.occupant?.id);
  const targets = quarry ? [quarry] : (courseTo(board, unit, to, false)?.breaches ?? []);
  for (const target of targets) if (buildings.includes(target)) yield* wreck(board, unit, target);
}
