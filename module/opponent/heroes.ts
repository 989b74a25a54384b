import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { enemiesTouching, gapOf } from "../rules/combat/engagement.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { pointAt } from "../rules/geometry/rect.ts";
import { effectOf } from "../rules/magic/spell.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { placedAt } from "../rules/movement/leg.ts";
import { roomRefusal } from "../rules/movement/room.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { areFriends, isPresent, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { best, meleeValue, worth } from "./evaluation.ts";
import { isShooter } from "./deployment.ts";
import { type Proposals } from "./player.ts";
import { blastReach } from "./casting.ts";
import { isWard } from "./objectives.ts";
import { nextTo } from "./routes.ts";

/**
 * A caster comes up only as near as its spells need, and with a short one only when it can cast at
 * once. Otherwise a hero keeps behind the best of its troops.
 */
export function* lead(board: Board, hero: Unit, enemy: Unit): Proposals {
  if (hero.pending || hero.thisTurn.moved) return;
  const reach = blastReach(hero);
  const standOff = reach > 8 ? reach - 2 : Math.max(1, reach / 3);
  const gap = gapOf(hero, enemy);
  if (reach && !isWard(board, hero) && gap - standOff <= moveLeft(board, hero)) {
    return yield* approach(board, hero, nextTo(hero, enemy, standOff));
  }
  const troops = board
    .units()
    .filter((unit) => areFriends(hero, unit) && isPresent(unit) && isTroop(unit.profile));
  const enchants = hero.profile.spells.some((spell) => effectOf(spell).arms);
  const escort = best(
    troops,
    (unit) =>
      (worth(unit) * (enchants && isShooter(board, unit) ? 4 : 1)) / (8 + distance(hero, unit)),
  );
  if (!escort) return;
  // Beside the rear rank it cannot be shot at, and is not in the way of a fall-back.
  const box = footprint(escort);
  const aside = (box.width + footprint(hero).width) / 2 + 0.05;
  const posts = [aside, -aside].map((right) => pointAt(box, right, 0.5 - box.depth / 2));
  const isFree = (post: Point): boolean => !roomRefusal(board, placedAt(hero, post, hero.facing));
  const post = best(posts.filter(isFree), (place) => 1 / (1 + distance(hero, place)));
  yield* approach(board, hero, { ...(post ?? pointAt(box, 0, -box.depth / 2 - 4.7)), within: 0 });
}

/** A hero in a losing fight gets out of it while that costs no blow. */
export function breakOff(board: Board, unit: Unit): Order | false {
  const value = enemiesTouching(board, unit).reduce(
    (sum, enemy) => sum + meleeValue(board, unit, enemy),
    0,
  );
  const losing = isHero(unit.profile) && value < -worth(unit) / 4;
  return losing && board.battle.step === "firstMove" && { type: "withdraw", unit: unit.id };
}
