import type { Board } from "../rules/battle/board.ts";
import { gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { offsetOf, pointAt } from "../rules/geometry/rect.ts";
import { commandersOf } from "../rules/hero/command.ts";
import { canAccompany, hostOf } from "../rules/hero/company.ts";
import { usesLeft } from "../rules/magic/casting.ts";
import { effectOf } from "../rules/magic/spell.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { placedAt } from "../rules/movement/leg.ts";
import { roomRefusal } from "../rules/movement/room.ts";
import { failChance } from "../rules/odds/check-odds.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { checksMorale, commandOf, lineOf, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { best, worth } from "./evaluation.ts";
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

/** A commander does more for its troops' nerve than by its own blows, unless a fight favours it. */
export function hasTroopsToLead(board: Board, hero: Unit): boolean {
  return (
    commandOf(hero) > 0 && board.units().some((it) => canAccompany(hero, it) && checksMorale(it))
  );
}

/** How much is at risk in a unit's checks, if no other commander has it in hand. */
function needOf(board: Board, unit: Unit, hero: Unit): number {
  if (!checksMorale(unit) || commandersOf(board, unit).some(({ id }) => id !== hero.id)) return 0;
  const risk = worth(unit) * failChance(board.rules, lineOf(unit).morale - 1);
  return isEngaged(board, unit) ? 2 * risk : risk;
}

/** The troops that a hero is of most use to. A commander steadies their neighbours too. */
function escortOf(board: Board, hero: Unit): Unit | undefined {
  const troops = board.units().filter((unit) => canAccompany(hero, unit));
  const command = commandOf(hero);
  const needs = command ? troops.map((unit) => needOf(board, unit, hero)) : [];
  const enchants = hero.profile.spells.some((spell) => effectOf(spell).arms);
  const use = (unit: Unit): number =>
    command
      ? needs.reduce(
          (sum, need, at) => (need && gapOf(troops[at], unit) < command / 4 ? sum + need : sum),
          1,
        )
      : (worth(unit) * (enchants && isShooter(board, unit) ? 4 : 1)) / (1 + unit.heroes.length);
  return best(troops, (unit) => use(unit) / (8 + distance(hero, unit)));
}

/**
 * A caster comes up only as near as its spells need, and with a short one only when it can cast at
 * once. Otherwise it keeps behind troops, as do a commander and a hero who has to live.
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
