import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { enemiesTouching, gapOf } from "../rules/combat/engagement.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { offsetOf, pointAt } from "../rules/geometry/rect.ts";
import { canAccompany, hostOf } from "../rules/hero/company.ts";
import { usesLeft } from "../rules/magic/casting.ts";
import { effectOf } from "../rules/magic/spell.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { placedAt } from "../rules/movement/leg.ts";
import { roomRefusal } from "../rules/movement/room.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isHero } from "../rules/unit/profile.ts";
import { type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { best, meleeValue, worth } from "./evaluation.ts";
import { isShooter } from "./deployment.ts";
import { type Proposals } from "./player.ts";
import { blastReach } from "./casting.ts";
import { isWard } from "./objectives.ts";
import { nextTo } from "./routes.ts";
import type { Tactics } from "./tactics.ts";

/** A caster with a spell left, and one whom the enemy scores by killing, stay out of melee. */
export function keepsBack(board: Board, unit: Unit): boolean {
  const casts = unit.profile.spells.some((spell) => usesLeft(unit, spell));
  return casts || !!unit.pending || isWard(board, unit);
}

/** The troops that a hero is of most use to. */
function escortOf(board: Board, hero: Unit): Unit | undefined {
  const enchants = hero.profile.spells.some((spell) => effectOf(spell).arms);
  const use = (unit: Unit): number =>
    (worth(unit) * (enchants && isShooter(board, unit) ? 4 : 1)) / (1 + unit.heroes.length);
  const troops = board.units().filter((unit) => canAccompany(hero, unit));
  return best(troops, (unit) => use(unit) / (8 + distance(hero, unit)));
}

/**
 * A caster comes up only as near as its spells need, and with a short one only when it can cast at
 * once. Otherwise it keeps behind troops, as does a hero who has to live.
 */
export function* lead(board: Board, hero: Unit, enemy: Unit, tactics: Tactics): Proposals {
  if (hero.pending) return;
  const reach = blastReach(hero);
  const standOff = reach > 8 ? reach - 2 : Math.max(1, reach / 3);
  const gap = gapOf(hero, enemy);
  if (reach && !isWard(board, hero) && gap - standOff <= moveLeft(board, hero)) {
    return yield* hero.thisTurn.moved
      ? []
      : approach(board, hero, nextTo(hero, enemy, standOff), tactics);
  }
  const escort = !hostOf(board, hero) && escortOf(board, hero);
  if (!escort) return;
  const box = footprint(escort);
  // One that is with troops moves as they do, and would have no move left to bring a blast to bear.
  const joins = !reach && offsetOf(box, hero).forward < -box.depth / 2;
  yield joins && { type: "joinUnit", unit: hero.id, target: escort.id };
  if (hero.thisTurn.moved) return;
  // Against a rear corner it cannot be shot at, and is not in the way of a fall-back.
  const own = footprint(hero);
  const aside = (box.width + own.width) / 2 + 0.05;
  const forward = -(own.depth + box.depth) / 2;
  const posts = [aside, -aside].map((right) => pointAt(box, right, forward));
  const isFree = (post: Point): boolean => !roomRefusal(board, placedAt(hero, post, hero.facing));
  const post = best(posts.filter(isFree), (place) => 1 / (1 + distance(hero, place)));
  yield* approach(
    board,
    hero,
    { ...(post ?? pointAt(box, 0, -box.depth / 2 - 4.7)), within: 0 },
    tactics,
  );
}

/** A hero in a losing fight gets out of it while that costs no blow. */
export function breakOff(board: Board, unit: Unit): Order | false {
  if (!isHero(unit.profile) || board.battle.step !== "firstMove") return false;
  const value = enemiesTouching(board, unit).reduce(
    (sum, enemy) => sum + meleeValue(board, unit, enemy),
    0,
  );
  return value < -worth(unit) / 4 && { type: "withdraw", unit: unit.id };
}
