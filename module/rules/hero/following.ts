import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { enemiesTouching, isEngaged } from "../combat/engagement.ts";
import { compareLengths, distance, EPSILON, type Point } from "../geometry/point.ts";
import { frontCentre, offsetOf, pointAt } from "../geometry/rect.ts";
import { freeLeg, placedAt } from "../movement/leg.ts";
import { settle } from "../movement/relocate.ts";
import { inNearestRoom, roomRefusal } from "../movement/room.ts";
import { zoneRefusal } from "../turn/deployment-zone.ts";
import { footprint } from "../unit/footprint.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { canAccompany, isWith } from "./company.ts";

const POST_SPACING = 0.5;
/** Keeps rounding from making two bases overlap. */
const HAIR = 0.01;

/** The places against a unit's flanks and rear. */
function postsAround(unit: Unit, hero: Unit): Point[] {
  const [box, own] = [footprint(unit), footprint(hero)];
  const [aside, behind] = [(box.width + own.width) / 2 + HAIR, (box.depth + own.depth) / 2 + HAIR];
  const posts: Point[] = [];
  for (let forward = (box.depth - own.depth) / 2; forward > -behind; forward -= POST_SPACING) {
    posts.push(pointAt(box, aside, forward), pointAt(box, -aside, forward));
  }
  for (let right = 0; right < aside; right += POST_SPACING) {
    posts.push(pointAt(box, right, -behind), pointAt(box, -right, -behind));
  }
  return posts;
}

/** The hero at the free post nearest to a point. It meets no enemy there that the unit does not. */
export function atPost(board: Board, hero: Unit, unit: Unit, near: Point): Unit | undefined {
  const foes = enemiesTouching(board, unit);
  const posts = postsAround(unit, hero);
  for (const post of posts.sort((a, b) => compareLengths(distance(a, near), distance(b, near)))) {
    const placed = placedAt(hero, post, unit.facing);
    const suits =
      !roomRefusal(board, placed) &&
      enemiesTouching(board, placed).every((enemy) => foes.includes(enemy)) &&
      (board.battle.turn > 0 || !zoneRefusal(board, hero, placed, "move"));
    if (suits) return placed;
  }
  return undefined;
}

export function part({ board }: Play, hero: string, unit: string): void {
  board.update(unit, { heroes: board.unit(unit).heroes.filter((id) => id !== hero) });
}

interface Company {
  hero: Unit;
  unit: Unit;
  /** The hero is in a fight of its own, which the unit's going does not get it out of. */
  isHeld: boolean;
}

function hasMoved(before: Unit, after: Unit): boolean {
  const shift = distance(frontCentre(footprint(before)), frontCentre(footprint(after)));
  return shift > 100 * EPSILON || before.facing !== after.facing;
}

/** Says whether the hero is still with the unit. */
function follow(play: Play, before: Company): boolean {
  const { board } = play;
  const [hero, unit] = [board.unit(before.hero.id), board.unit(before.unit.id)];
  if (hero === before.hero && unit === before.unit) return true;
  if (!canAccompany(hero, unit) || distance(hero, before.hero) > EPSILON) return false;
  const [from, to] = [footprint(before.unit), footprint(unit)];
  const moved = hasMoved(before.unit, unit);
  if (!moved && from.width === to.width && from.depth === to.depth) return true;
  if (moved && before.isHeld) return false;
  if (!moved && isEngaged(board, hero) && !roomRefusal(board, hero)) return isWith(hero, unit);

  // Losses come off the rear, so a post is reckoned from the front.
  const { right, forward } = offsetOf(from, hero);
  const wanted = pointAt(
    to,
    (right * to.width) / from.width,
    forward + (to.depth - from.depth) / 2,
  );
  const placed = atPost(board, hero, unit, wanted);
  if (!placed) return false;
  board.put(placed);
  if (moved && board.battle.turn && unit.thisTurn.moved) {
    const cost = Math.max(0, unit.thisTurn.spent - before.unit.thisTurn.spent);
    settle(play, hero.id, [{ ...freeLeg("advance", hero, placed), cost }]);
    if (unit.thisTurn.halted) board.logTurn(hero.id, { halted: true });
  }
  return true;
}

function leaveBehind(play: Play, { hero: { id }, unit }: Company): void {
  const { board } = play;
  part(play, id, unit.id);
  const hero = board.unit(id);
  if (!isPresent(hero)) return;
  // The unit paid its hero no heed, and may have come to rest on it.
  if (!hero.inside) board.put(inNearestRoom(board, hero) ?? hero);
  if (isPresent(board.unit(unit.id))) notify(play, "hero.joining", "parts", id, { other: unit.id });
}

/** The unit that each hero was last found with. Every order asks after every company. */
const hosts = new WeakMap<Unit, Unit>();

function isStillWith(hero: Unit, unit: Unit): boolean {
  if (hosts.get(hero) !== unit && isWith(hero, unit)) hosts.set(hero, unit);
  return hosts.get(hero) === unit;
}

/** hero.joining: whatever `action` does to units, their heroes go along or are left behind. */
export function withHeroes(play: Play, action: () => void): void {
  const { board } = play;
  const companies: Company[] = [];
  for (const unit of board.all("hosts")) {
    for (const id of unit.heroes) {
      const hero = board.find(id);
      if (hero && isStillWith(hero, unit)) {
        companies.push({ hero, unit, isHeld: isEngaged(board, hero) && !isEngaged(board, unit) });
      } else part(play, id, unit.id);
    }
  }
  action();
  for (const company of companies) {
    const isListed = board.unit(company.unit.id).heroes.includes(company.hero.id);
    if (isListed && !follow(play, company)) leaveBehind(play, company);
  }
}
