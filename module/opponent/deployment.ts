import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { armorOf } from "../rules/combat/armor.ts";
import { enemiesTouching } from "../rules/combat/engagement.ts";
import { meleePool } from "../rules/combat/melee.ts";
import { missilePool } from "../rules/combat/missile.ts";
import { widestFrontage } from "../rules/formation/formations.ts";
import { canTakeAnimalForm } from "../rules/knight/forms.ts";
import { placementOf } from "../rules/movement/leg.ts";
import { inNearestRoom, roomRefusal } from "../rules/movement/room.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { isInZone } from "../rules/turn/deployment-zone.ts";
import { layoutOf, reshaped } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { lineOf, type Unit } from "../rules/unit/unit.ts";
import type { Proposals } from "./player.ts";
import type { Tactics } from "./tactics.ts";

/** A wider line than this cannot wheel to any purpose. */
const WIDEST = 12;

function meleeHits(board: Board, unit: Unit, target: Unit): number {
  return expectedHits(board.rules, {
    pools: [meleePool(board, unit, 1)],
    armor: armorOf(board, target),
  });
}

/** One that does more good by shooting than by closing. */
export function isShooter(board: Board, unit: Unit): boolean {
  const { missileAttack, range } = lineOf(unit);
  if (!missileAttack || range.long < 8) return false;
  const shot = expectedHits(board.rules, {
    pools: [missilePool(board, unit, 1, "short")],
    armor: armorOf(board, unit),
  });
  return shot >= 0.9 * meleeHits(board, unit, unit);
}

/** A knight takes the form that would win a duel between the two. */
export function betterForm(board: Board, unit: Unit): Order | undefined {
  if (!canTakeAnimalForm(unit.profile)) return undefined;
  const other: Unit = { ...unit, form: unit.form === "human" ? "animal" : "human" };
  const edge = meleeHits(board, other, unit) - meleeHits(board, unit, other);
  const quicker = lineOf(other).move > lineOf(unit).move;
  return edge > 0 || (!edge && quicker) ? { type: "changeForm", unit: unit.id } : undefined;
}

/** A unit that cannot stand as it is goes to the nearest room in its zone, or closes its ranks. */
function* makeRoom(board: Board, unit: Unit): Proposals {
  const widest = widestFrontage(unit, unit.formation);
  const isTooWide = isTroop(unit.profile) && !unit.inside && layoutOf(unit).files > widest;
  if (isTooWide) yield { type: "reform", unit: unit.id, frontage: widest };
  if (!isTooWide && !roomRefusal(board, unit)) return;
  const suits = (placed: Unit): boolean =>
    isInZone(board, placed) &&
    !roomRefusal(board, placed) &&
    !enemiesTouching(board, placed).length;
  const fits = (placed: Unit): boolean =>
    suits(placed) && (!isTooWide || suits(reshaped(placed, { frontage: widest })));
  const room = inNearestRoom(board, unit, Infinity, fits);
  if (room) yield { type: "deploy", unit: unit.id, ...placementOf(room) };
}

/** Deployment is free, so each unit spreads as wide as it can, to bring more figures to bear. */
export function* deploymentOrders(board: Board, unit: Unit, tactics: Tactics): Proposals {
  yield* makeRoom(board, unit);
  if (!tactics.drills) return;
  yield betterForm(board, unit);
  yield (
    isShooter(board, unit) && !unit.firesAtWill && { type: "fireAtWill", unit: unit.id, on: true }
  );
  if (!isTroop(unit.profile) || unit.formation === "skirmish") return;
  if (exitsOf(board.battle, unit).length) return;
  const widest = Math.min(WIDEST, widestFrontage(unit, unit.formation));
  for (let frontage = widest; frontage > layoutOf(unit).files; frontage--) {
    yield { type: "reform", unit: unit.id, frontage };
  }
}
