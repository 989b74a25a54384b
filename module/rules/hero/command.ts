import type { Board } from "../battle/board.ts";
import { distance, EPSILON } from "../geometry/point.ts";
import { nearestPoint } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import { areFriends, commandOf, isPresent, type Unit } from "../unit/unit.ts";

/** hero.command: the diameter is that of a circle round the hero; any part of a unit will do. */
export function commands(hero: Unit, unit: Unit): boolean {
  const command = isHero(hero.profile) && areFriends(hero, unit) && commandOf(hero);
  if (!command) return false;
  if (unit.heroes.includes(hero.id)) return true;
  return distance(hero, nearestPoint(footprint(unit), hero)) <= command / 2 + EPSILON;
}

export function commandersOf(board: Board, unit: Unit): Unit[] {
  return board.all("heroes").filter((hero) => commands(hero, unit) && isPresent(hero));
}

/** hero.command: the best Charisma bonus among a unit's commanders that no wall cuts off. */
export function charismaOver(unit: Unit, commanders: readonly Unit[]): number {
  const heard = commanders.filter(({ inside }) => inside?.building === unit.inside?.building);
  return heard.length && Math.max(...heard.map(({ profile }) => profile.charisma));
}

/** undead.rules: only a foreign cleric holds the undead to their full effect. */
export function isLeaderless(board: Board, unit: Unit): boolean {
  if (isHero(unit.profile)) return false;
  const isCleric = ({ profile }: Unit): boolean =>
    !profile.maztican && ["cleric", "priest"].includes(profile.calling);
  // melee.simultaneous: one who falls in a melee leads until all the fights are over.
  const leads = (hero: Unit): boolean =>
    isPresent(hero) || (board.battle.step === "melee" && hero.thisStep.hits > 0);
  return !board.all("heroes").some((hero) => commands(hero, unit) && isCleric(hero) && leads(hero));
}
