import { MISSILE_RULES } from "../rules/ability/weapons.ts";
import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { enemiesTouching, gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { missileAttack } from "../rules/combat/missile.ts";
import { shotObjections, shoot } from "../rules/combat/shooting.ts";
import { marksInArc } from "../rules/combat/sight.ts";
import { along, bearing, EPSILON, heading } from "../rules/geometry/point.ts";
import { nearestPoint } from "../rules/geometry/rect.ts";
import { paceOf } from "../rules/movement/allowance.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { moveTo, planFor } from "./assault.ts";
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

function shotsLeft(unit: Unit): number {
  return (MISSILE_RULES[lineOf(unit).missile].shots ?? 1) - unit.thisTurn.shots;
}

export function hasMark(board: Board, unit: Unit): boolean {
  return firstOf(shoot.targets(board, unit)) !== undefined;
}

/** A weapon with one shot keeps it for the missile step, or for an enemy who comes on. */
export function shotOnTheMove(board: Board, unit: Unit): Order | undefined {
  const isSpare = shotsLeft(unit) > 1 || unit.formation === "mixedLine";
  return isSpare ? bestShot(board, unit) : undefined;
}

/** Short range doubles a volley, which is worth the risk of coming so near. */
function bestRange(unit: Unit): number {
  const { range, leastRange } = lineOf(unit);
  return Math.max(leastRange + 1, range.short - 0.2);
}

/** Skirmishers go as fast backward, so they keep just beyond the march of whoever is coming for them. */
function evade(board: Board, unit: Unit): Order | false {
  const threat = enemiesOf(board, unit).find(
    (it) => it.morale === "good" && !lineOf(it).missileAttack && !isEngaged(board, it),
  );
  const inches = threat ? paceOf(board, threat) - gapOf(unit, threat) + 0.3 : 0;
  const canEscape = inches > 0.3 && inches < paceOf(board, unit);
  return canEscape && moveTo(unit, along(unit, heading(bearing(threat!, unit)), inches));
}

/** Missile troops come up to a telling range, as far as that costs them no shot. */
export function* skirmish(board: Board, unit: Unit, foe: Unit, tactics: Tactics): Proposals {
  const { range, missile } = lineOf(unit);
  const mustStand = unit.thisTurn.moved || MISSILE_RULES[missile].firearm || lineOf(unit).crew;
  if (mustStand && hasMark(board, unit)) return;
  const mark = bestMark(board, unit);
  if (mark) {
    yield unit.formation === "skirmish" && !unit.thisTurn.moved && evade(board, unit);
    const wanted = bestRange(unit);
    const most = paceOf(board, unit) / (shotsLeft(unit) > 1 ? 2 : 1);
    const inches = Math.min(most, gapOf(unit, mark) - wanted);
    if (inches < 0.2) return;
    const toward = heading(bearing(unit, nearestPoint(footprint(mark), unit)));
    const order = moveTo(unit, along(unit, toward, inches));
    const { refusal, contact, cost, end } = planFor(board, unit, order);
    const isSound = !refusal && !contact && cost <= most + EPSILON;
    return yield isSound && !firstOf(shotObjections(board, end, mark)) && order;
  }
  const isFree = (it: Unit): boolean => isTroop(it.profile) && !enemiesTouching(board, it).length;
  const enemy = isFree(foe) ? foe : (enemiesOf(board, unit).find(isFree) ?? foe);
  const gap = gapOf(unit, enemy);
  if (gap <= range.long && !marksInArc(unit, enemy).length) yield* front(unit, enemy, 20);
  const wanted = Math.max(2, Math.min(bestRange(unit), gap - 4));
  yield* approach(board, unit, nextTo(unit, enemy, wanted), tactics);
}
