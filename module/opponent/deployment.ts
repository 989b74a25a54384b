import type { Board } from "../rules/battle/board.ts";
import { planManoeuvre, type Order } from "../rules/battle/orders.ts";
import { isLegal } from "../rules/battle/resolve.ts";
import { armorOf } from "../rules/combat/armor.ts";
import { enemiesTouching } from "../rules/combat/engagement.ts";
import { meleePool } from "../rules/combat/melee.ts";
import { missilePool } from "../rules/combat/missile.ts";
import { widestFrontage } from "../rules/formation/formations.ts";
import { dot, heading, minus } from "../rules/geometry/point.ts";
import { offsetOf } from "../rules/geometry/rect.ts";
import { canTakeAnimalForm } from "../rules/knight/forms.ts";
import { homeFacing } from "../rules/movement/home.ts";
import { movedBy, placementOf } from "../rules/movement/leg.ts";
import { inNearestRoom, roomRefusal } from "../rules/movement/room.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { levelOf } from "../rules/terrain/height.ts";
import { isInZone } from "../rules/turn/deployment-zone.ts";
import { changed } from "../rules/unit/changed.ts";
import { footprint, layoutOf, reshaped } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { hitsLeft, isPresent, lineOf, standing, type Unit } from "../rules/unit/unit.ts";
import { best, worth } from "./evaluation.ts";
import { formBlock, formLine, isUnwieldyOn, narrowTo, shootsBetterLoose } from "./formations.ts";
import { enemiesOf, type Proposals } from "./player.ts";
import { courseToEnemy, isRoundabout } from "./routes.ts";
import type { Tactics } from "./tactics.ts";

/** A line makes room for each of its units to have so many files. */
const FILES = 8;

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

/** What one of its figures would gain by a melee with each enemy, whose numbers may tell. */
function edgeOver(board: Board, unit: Unit, enemies: readonly Unit[]): number {
  const harm = (from: Unit, at: Unit): number =>
    (meleeHits(board, from, at) * worth(at)) / hitsLeft(at);
  const odds = (enemy: Unit): number => Math.max(1, Math.min(2, standing(enemy) / standing(unit)));
  return enemies.reduce((sum, it) => sum + harm(unit, it) - odds(it) * harm(it, unit), 0);
}

/** A knight takes the form that does better against the nearest enemies, and walks well enough. */
export function betterForm(board: Board, unit: Unit): Order | undefined {
  if (!canTakeAnimalForm(unit.profile)) return undefined;
  const [human, animal] = (["human", "animal"] as const).map((form) => changed(unit, { form }));
  const enemies = enemiesOf(board, unit)
    .filter(({ profile }) => isTroop(profile))
    .slice(0, 3);
  const isBetter =
    lineOf(animal).move >= lineOf(human).move &&
    edgeOver(board, animal, enemies) >= edgeOver(board, human, enemies);
  return isBetter === (unit.form === "human") ? { type: "changeForm", unit: unit.id } : undefined;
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

/** How far a unit stands to its army's right of the table's middle. */
export function asideOf(board: Board, unit: Unit): number {
  return dot(minus(unit, board.table), heading(homeFacing(board, unit) + 90));
}

export function areAbreast(unit: Unit, other: Unit): boolean {
  const box = footprint(unit);
  return Math.abs(offsetOf(box, other).forward) < (box.depth + footprint(other).depth) / 2;
}

function wantedWidth(board: Board, unit: Unit): number {
  const { base, width } = layoutOf(unit);
  if (shootsBetterLoose(board, unit))
    return layoutOf(changed(unit, { formation: "skirmish" })).width;
  const files = isShooter(board, unit) ? 0 : Math.min(widestFrontage(unit, unit.formation), FILES);
  return Math.max(width, files * base.width);
}

/** A unit moves outward along its line, so that it and those nearer the middle have room to spread. */
function makeWay(board: Board, unit: Unit): Order | undefined {
  if (!isTroop(unit.profile) || unit.inside) return undefined;
  const line = board
    .units()
    .filter((it) => it.side === unit.side && isPresent(it) && isTroop(it.profile))
    .filter((it) => areAbreast(unit, it));
  const middle = best(line, (it) => -Math.abs(asideOf(board, it)), -Infinity) ?? unit;
  const hand = Math.sign(asideOf(board, unit) - asideOf(board, middle));
  const out = (it: Unit): number => hand * asideOf(board, it);
  const inner = line
    .filter((it) => out(it) >= out(middle) && out(it) < out(unit))
    .sort((a, b) => out(a) - out(b));
  let [place, taken] = [0, -Infinity];
  for (const it of [...inner, unit]) {
    const half = wantedWidth(board, it) / 2;
    place = Math.max(out(it), taken + 0.1 + half);
    taken = place + half;
  }
  const way = heading(homeFacing(board, unit) + 90 * hand);
  for (let inches = place - out(unit); inches > 0.2; inches -= 0.5) {
    const placed = movedBy(unit, way, inches);
    const order: Order = { type: "deploy", unit: unit.id, ...placementOf(placed) };
    const isLevel = levelOf(board, placed) >= levelOf(board, unit);
    if (isLevel && !roomRefusal(board, placed) && isLegal(board, order)) return order;
  }
  return undefined;
}

/** The widest front, of those that there is room for, that has a fair way to the nearest enemy. */
function* spreadOut(board: Board, unit: Unit): Proposals {
  const way = !isShooter(board, unit) && courseToEnemy(board, unit);
  const narrows = way && way.files < layoutOf(unit).files && !isUnwieldyOn(unit, way.files);
  if (narrows) return yield* narrowTo(unit, way.files);
  for (const order of formLine(board, unit)) {
    if (!isLegal(board, order)) continue;
    const { end } = planManoeuvre(board, order);
    const course = courseToEnemy(board, end);
    if (course && isRoundabout(end, course) && !isShooter(board, unit))
      return yield formBlock(unit);
    return yield* !course || course.files >= end.frontage
      ? [order]
      : formLine(board, unit, course.files);
  }
}

/** Deployment is free, so each unit spreads as wide as it can, to bring more figures to bear. */
export function* deploymentOrders(board: Board, unit: Unit, tactics: Tactics): Proposals {
  yield* makeRoom(board, unit);
  if (!tactics.drills) return;
  yield makeWay(board, unit);
  yield tactics.changesForm && betterForm(board, unit);
  const shoots = isShooter(board, unit) || unit.formation === "mixedLine";
  yield shoots && !unit.firesAtWill && { type: "fireAtWill", unit: unit.id, on: true };
  if (!exitsOf(board.battle, unit).length) yield* spreadOut(board, unit);
}
