import type { Board } from "../battle/board.ts";
import { gapOf } from "../combat/engagement.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero, isTroop } from "../unit/profile.ts";
import { areFriends, isPresent, type Unit } from "../unit/unit.ts";

/** hero.joining: inches by which a hero may stand off, and still be with a unit. */
export const COMPANY_GAP = 1;

/** Whether the two could go together, wherever they now stand. */
export function canAccompany(hero: Unit, unit: Unit): boolean {
  return (
    isHero(hero.profile) &&
    isTroop(unit.profile) &&
    areFriends(hero, unit) &&
    isPresent(hero) &&
    isPresent(unit) &&
    unit.morale !== "routed" &&
    hero.altitude === unit.altitude &&
    !hero.inside &&
    !unit.inside
  );
}

/** The record of a unit can outlast its company, as when the GM drags one of them away. */
export function isWith(hero: Unit, unit: Unit): boolean {
  return (
    unit.heroes.includes(hero.id) && canAccompany(hero, unit) && gapOf(hero, unit) <= COMPANY_GAP
  );
}

/** The unit that a hero has joined. */
export function hostOf(board: Board, hero: Unit): Unit | undefined {
  if (!isHero(hero.profile)) return undefined;
  return board.near(footprint(hero), COMPANY_GAP).find((unit) => isWith(hero, unit));
}
