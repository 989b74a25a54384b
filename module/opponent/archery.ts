import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { enemiesTouching, gapOf } from "../rules/combat/engagement.ts";
import { missileAttack } from "../rules/combat/missile.ts";
import { shoot } from "../rules/combat/shooting.ts";
import { marksInArc } from "../rules/combat/sight.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { attackValue, best } from "./evaluation.ts";
import { front } from "./formations.ts";
import { enemiesOf, type Proposals } from "./player.ts";
import { nextTo } from "./routes.ts";
import type { Tactics } from "./tactics.ts";

/** The target that is best to shoot at from where the unit stands. */
function bestMark(board: Board, unit: Unit): Unit | undefined {
  const marks = [...shoot.targets(board, unit)];
  if (marks.length < 2) return marks[0];
  return best(marks, (enemy) => attackValue(board, missileAttack(board, unit, enemy)));
}

export function bestShot(board: Board, unit: Unit): Order | undefined {
  if (!lineOf(unit).missileAttack || firstOf(shoot.unitObjections(board, unit))) return undefined;
  const target = bestMark(board, unit);
  return target && { type: "shoot", unit: unit.id, target: target.id };
}

export function hasMark(board: Board, unit: Unit): boolean {
  return firstOf(shoot.targets(board, unit)) !== undefined;
}

/** Short range doubles a volley, which is worth the risk of coming so near. */
export function bestRange(unit: Unit): number {
  const { range, leastRange } = lineOf(unit);
  return Math.max(leastRange + 1, range.short - 0.2);
}

/** Missile troops that have nobody to shoot at come up to a telling range. */
export function* skirmish(board: Board, unit: Unit, foe: Unit, tactics: Tactics): Proposals {
  if (hasMark(board, unit)) return;
  const isFree = (it: Unit): boolean => isTroop(it.profile) && !enemiesTouching(board, it).length;
  const enemy = isFree(foe) ? foe : (enemiesOf(board, unit).find(isFree) ?? foe);
  const gap = gapOf(unit, enemy);
  if (gap <= lineOf(unit).range.long && !marksInArc(unit, enemy).length)
    yield* front(unit, enemy, 20);
  const wanted = Math.max(2, Math.min(bestRange(unit), gap - 4));
  yield* approach(board, unit, nextTo(unit, enemy, wanted), tactics);
}
