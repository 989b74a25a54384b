import type { Board } from "../battle/board.ts";
import { faceOfSide, gapBetween, isWithin, shadow, sideToward } from "../geometry/contact.ts";
import { EPSILON } from "../geometry/point.ts";
import { offsetOf, type Face } from "../geometry/rect.ts";
import { partedRefusal } from "../terrain/crossing.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero, isTroop } from "../unit/profile.ts";
import { areEnemies, areFriends, isPresent, type Unit } from "../unit/unit.ts";

export function gapOf(a: Unit, b: Unit): number {
  return gapBetween(footprint(a), footprint(b));
}

/** The other present units within so many inches, between nearest edges, at any height. */
export function unitsWithin(board: Board, unit: Unit, inches: number): Unit[] {
  const box = footprint(unit);
  return board
    .near(box, inches)
    .filter((other) => other.id !== unit.id && isWithin(box, footprint(other), inches));
}

/** unit.footprint: those in base contact. */
export function touching(board: Board, unit: Unit): Unit[] {
  const close = unitsWithin(board, unit, board.rules.contactGap);
  return close.filter((other) => other.altitude === unit.altitude);
}

export function enemiesTouching(board: Board, unit: Unit): Unit[] {
  const { contactGap } = board.rules;
  const box = footprint(unit);
  const isOpponent = (other: Unit): boolean =>
    areEnemies(unit, other) &&
    other.altitude === unit.altitude &&
    isWithin(box, footprint(other), contactGap) &&
    !partedRefusal(board, unit, other);
  return board.near(box, contactGap).filter(isOpponent);
}

/** Held in a melee. A routed enemy holds nobody. */
export function isEngaged(board: Board, unit: Unit): boolean {
  return enemiesTouching(board, unit).some((enemy) => enemy.morale !== "routed");
}

/** The face of `unit` that `enemy` is against. A hero, or a garrison, faces every way. */
export function faceTouched(unit: Unit, enemy: Unit): Face {
  if (!isTroop(unit.profile) || unit.inside) return "front";
  return faceOfSide(sideToward(footprint(unit), footprint(enemy)));
}

/** Whether a touching enemy is against the unit's front, if only at a corner of it. */
export function isAhead(board: Board, unit: Unit, enemy: Unit): boolean {
  const [box, other] = [footprint(unit), footprint(enemy)];
  const nearest = offsetOf(box, other).forward - shadow(other, box.forward);
  return faceTouched(unit, enemy) === "front" || nearest >= box.depth / 2 - board.rules.contactGap;
}

/** Inches within which most units have an enemy, so that the rest need no measuring. */
const CLOSE = 18;

export function nearestEnemy(board: Board, unit: Unit): Unit | undefined {
  const isEnemy = (other: Unit): boolean => isPresent(other) && areEnemies(unit, other);
  const close = unitsWithin(board, unit, CLOSE).filter(isEnemy);
  let nearest: Unit | undefined;
  let least = Infinity;
  for (const other of close.length ? close : board.units().filter(isEnemy)) {
    const gap = gapOf(unit, other);
    if (gap < least - EPSILON) [nearest, least] = [other, gap];
  }
  return nearest;
}

/** A unit that an order can name. One in ambush is as unknown as one that does not exist. */
export function visibleTarget(board: Board, id: string | null | undefined): Unit | undefined {
  const target = id ? board.find(id) : undefined;
  return target && isPresent(target) ? target : undefined;
}

/** hero.stats: a hero who touches friendly troops cannot be singled out. */
export function isEscorted(board: Board, unit: Unit): boolean {
  const guards = (other: Unit): boolean => areFriends(unit, other) && isTroop(other.profile);
  return isHero(unit.profile) && touching(board, unit).some(guards);
}
