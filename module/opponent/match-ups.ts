import type { Board } from "../rules/battle/board.ts";
import { chargeReach } from "../rules/charge/charge-path.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { distance } from "../rules/geometry/point.ts";
import { paceOf } from "../rules/movement/allowance.ts";
import { squaredUp } from "../rules/movement/square-up.ts";
import { isTroop } from "../rules/unit/profile.ts";
import type { Unit } from "../rules/unit/unit.ts";
import {
  battleLineOf,
  exchanges,
  HANG_BACK,
  ordersToForm,
  STEP_UP,
  stepped,
  type BattleLine,
} from "./battle-line.ts";
import { asideOf, isShooter } from "./deployment.ts";
import { best, blowsValue, meleeValue, worth } from "./evaluation.ts";
import { mustered } from "./muster.ts";
import { enemiesOf } from "./player.ts";

/** The share of its worth that a unit gains by having missile troops before it. */
const SOFT_MARK = 1 / 3;

/** The share of an army's worth that is lost for each inch of pace that stands at the table's side. */
const WASTED_PACE = 0.009;

/** The least gain, in shares of an army, for which two units change places. */
const MARGIN = 0.003;

/** The share of its worth that a unit would lose by a turn of a melee in which it is outmatched. */
const OUTMATCHED = 0.03;

/** A longer line is put in order so many units at a time, each against twice as many enemies. */
const WING = 12;

function troopsAgainst(board: Board, unit: Unit): Unit[] {
  return enemiesOf(board, unit)
    .filter(({ profile }) => isTroop(profile))
    .slice(0, 2 * WING);
}

/** What the place where it stands is worth to a unit that fights hand to hand. */
function valuer(board: Board, unit: Unit, armyWorth: number): (place: Unit) => number {
  if (isShooter(board, unit)) return () => 0;
  const foes = troopsAgainst(board, unit).map((enemy) => ({
    enemy,
    blows: blowsValue(board, squaredUp(unit, enemy, 0, Infinity), enemy),
    ease: isShooter(board, enemy) ? SOFT_MARK * worth(unit) : 0,
  }));
  const reach = chargeReach(board, unit);
  const waste = (WASTED_PACE * armyWorth * paceOf(board, unit)) / (board.table.width / 2);
  return (place) => {
    const foe = best(foes, ({ enemy }) => -distance(place, enemy), -Infinity);
    if (!foe) return 0;
    const blows = gapOf(place, foe.enemy) < reach ? foe.blows : 0;
    return blows + foe.ease - waste * Math.abs(asideOf(board, place));
  };
}

/** Troops change places, to face those whom they can hurt most and to have the swift in the middle. */
function bestOrder(board: Board, first: BattleLine): BattleLine {
  const armyWorth = first.reduce((sum, unit) => sum + worth(unit), 0);
  const valuers = first.map((unit) => valuer(board, unit, armyWorth));
  const valueOf = (line: BattleLine): number =>
    line.reduce((sum, place, at) => sum + valuers[at](place), 0);
  const bettered = (line: BattleLine): BattleLine => {
    const least = valueOf(line) + MARGIN * armyWorth;
    const better = [...exchanges(board, line.length)]
      .map((exchange) => exchange(line))
      .map((other) => ({ other, value: valueOf(other) }))
      .filter(({ value }) => value > least)
      .sort((a, b) => b.value - a.value)
      .find(({ other }) => ordersToForm(board, other));
    return better ? bettered(better.other) : line;
  };
  return bettered(first);
}

/** Those who have the better of the troops before them step up. The outmatched, and missile troops, hang back. */
function stepFor(board: Board, unit: Unit): number {
  if (isShooter(board, unit)) return -HANG_BACK;
  const [enemy] = troopsAgainst(board, unit);
  const value = enemy ? meleeValue(board, squaredUp(unit, enemy, 0, Infinity), enemy) : 0;
  return value > 0 ? STEP_UP : value < -OUTMATCHED * worth(unit) ? -HANG_BACK : 0;
}

/** The line that suits the enemy's as it now stands, or the way round to it. There is room to form it. */
export function matchedLine(board: Board, army: readonly Unit[]): BattleLine {
  const first = battleLineOf(board, army);
  const gathered = mustered(board, first);
  if (gathered && ordersToForm(board, gathered)) return gathered;
  const ordered = Array.from({ length: Math.ceil(first.length / WING) }, (_, wing) =>
    bestOrder(board, first.slice(wing * WING, (wing + 1) * WING)),
  ).flat();
  const fork = board.fork();
  for (const place of ordered) fork.put(place);
  const line = ordered.map((place) => {
    const inches = stepFor(fork, place);
    const steps = [inches, inches / 2].map((it) => stepped(fork, place, it));
    return fork.put(steps.find((it) => ordersToForm(fork, [it])) ?? place);
  });
  return [line, ordered].find((it) => ordersToForm(board, it)) ?? first;
}
