import type { Board } from "../rules/battle/board.ts";
import type { Order, OrderOf } from "../rules/battle/orders.ts";
import { gapOf, unitsWithin } from "../rules/combat/engagement.ts";
import { along, bearing, distance, heading, type Point } from "../rules/geometry/point.ts";
import { castRefusal, usesLeft } from "../rules/magic/casting.ts";
import {
  isCastOnFriend,
  spellCount,
  spellSize,
  startsAtCaster,
} from "../rules/magic/spell-area.ts";
import type { Spell } from "../rules/magic/spell.ts";
import { previewSpell, snapSquare, spellAttack } from "../rules/magic/template.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { areFriends, standing, type Unit } from "../rules/unit/unit.ts";
import { attackValue, best, harm } from "./evaluation.ts";
import { isShooter } from "./deployment.ts";
import { enemiesOf } from "./player.ts";

type Cast = OrderOf<"cast">;

/** A spell with few uses is kept for a mark at which it covers this many figures. */
const WORTHWHILE_FIGURES = 3;

function toward(from: Point, to: Point, most: number): Point {
  return along(from, heading(bearing(from, to)), Math.min(most, distance(from, to)));
}

function spellReach(caster: Unit, spell: Spell): number {
  return startsAtCaster(spell) ? spellSize(spell, caster) : spell.range;
}

/** The reach of the longest damage spell that the caster still has. */
export function blastReach(caster: Unit): number {
  const ready = caster.profile.spells.filter(
    (spell) => spell.effect === "damage" && usesLeft(caster, spell),
  );
  return Math.max(0, ...ready.map((spell) => spellReach(caster, spell)));
}

/** Pestilence spreads from the first mark toward the other enemies. */
function squaresFrom(
  board: Board,
  caster: Unit,
  spell: Spell,
  first: Point,
  enemies: Unit[],
): Point[] {
  const laid = [first];
  while (laid.length < spellCount(spell, caster)) {
    const isCovered = (enemy: Unit): boolean =>
      laid.some((square) => distance(square, enemy) < spell.size / 2);
    const next = best(enemies, (enemy) => (isCovered(enemy) ? 0 : 1 / distance(first, enemy)));
    if (!next) break;
    laid.push(snapSquare(board, spell, laid, next));
  }
  return laid;
}

function castValue(board: Board, caster: Unit, spell: Spell, order: Cast): number {
  const { caught, refusal } = previewSpell(board, order);
  const figures = caught.reduce((sum, each) => sum + each.figures.length, 0);
  const lastChance = board.battle.turn >= board.battle.turnLimit;
  if (refusal || (figures < WORTHWHILE_FIGURES && !lastChance)) return 0;
  return caught.reduce((value, { unit: id, figures: { length } }) => {
    const unit = board.unit(id);
    const loss =
      spell.effect === "damage"
        ? attackValue(board, spellAttack(board, caster, spell, unit, length))
        : harm(board, unit, length / 2, 2);
    return value + (unit.side === caster.side ? -1.5 * loss : loss);
  }, 0);
}

function* harmfulCasts(board: Board, caster: Unit, spell: Spell): Iterable<[Cast, number]> {
  const enemies = enemiesOf(board, caster).slice(0, 6);
  for (const enemy of enemies) {
    if (gapOf(caster, enemy) > spellReach(caster, spell) + spell.size) continue;
    const mark = toward(caster, enemy, spellReach(caster, spell));
    const points =
      spell.effect === "pestilence" ? squaresFrom(board, caster, spell, mark, enemies) : [mark];
    const order: Cast = { type: "cast", unit: caster.id, spell: spell.id, points };
    yield [order, castValue(board, caster, spell, order)];
  }
}

/** A swamp is laid before an enemy who is still coming on, clear of one's own troops. */
function* swampCasts(board: Board, caster: Unit, spell: Spell): Iterable<Cast> {
  const enemy = enemiesOf(board, caster).find(
    (each) => isTroop(each.profile) && !isShooter(board, each),
  );
  if (!enemy || gapOf(caster, enemy) < spell.range) return;
  const order: Cast = {
    type: "cast",
    unit: caster.id,
    spell: spell.id,
    points: [toward(caster, enemy, spell.range)],
  };
  const { caught } = previewSpell(board, order);
  if (caught.every(({ unit }) => board.unit(unit).side !== caster.side)) yield order;
}

function* friendlyCasts(board: Board, caster: Unit, spell: Spell): Iterable<Cast> {
  for (const friend of unitsWithin(board, caster, spell.range)) {
    if (!areFriends(caster, friend) || !isTroop(friend.profile)) continue;
    // A handful of ordinary warriors is worth less in ambush than in the ranks.
    const strong = friend.profile.hits > 1 || standing(friend) <= spellCount(spell, caster);
    if (spell.effect === "ambush" && (!strong || board.battle.turn)) continue;
    yield { type: "cast", unit: caster.id, spell: spell.id, target: friend.id };
  }
}

/** The caster's spells, the most telling first. */
export function* spells(board: Board, caster: Unit): Iterable<Order | undefined> {
  const ready = caster.profile.spells.filter((spell) => !castRefusal(board, caster, spell));
  const harmful = ready
    .filter(({ effect }) => effect === "damage" || effect === "pestilence")
    .flatMap((spell) => [...harmfulCasts(board, caster, spell)]);
  yield best(harmful, ([, value]) => value)?.[0];
  for (const spell of ready) {
    if (spell.effect === "swamp") yield* swampCasts(board, caster, spell);
    if (isCastOnFriend(spell)) yield* friendlyCasts(board, caster, spell);
  }
}
