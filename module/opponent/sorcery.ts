import type { Field } from "../rules/battle/field.ts";
import type { Order, OrderOf } from "../rules/battle/orders.ts";
import { gapOf, unitsWithin } from "../rules/combat/engagement.ts";
import { along, bearing, distance, heading, type Point } from "../rules/geometry/point.ts";
import { castRefusal, usesLeft } from "../rules/magic/casting.ts";
import { isCastOnFriend, spellCount, spellSize, startsAtCaster } from "../rules/magic/shapes.ts";
import type { Spell } from "../rules/magic/spell.ts";
import { previewSpell, snapSquare, spellAttack } from "../rules/magic/template.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { areFriends, standing, type Unit } from "../rules/unit/unit.ts";
import { attackValue, best, harm } from "./judgement.ts";
import { isShooter } from "./muster.ts";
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
  field: Field,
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
    laid.push(snapSquare(field, spell, laid, next));
  }
  return laid;
}

function castValue(field: Field, caster: Unit, spell: Spell, order: Cast): number {
  const { caught, refusal } = previewSpell(field, order);
  const figures = caught.reduce((sum, each) => sum + each.figures.length, 0);
  const lastChance = field.battle.turn >= field.battle.turnLimit;
  if (refusal || (figures < WORTHWHILE_FIGURES && !lastChance)) return 0;
  return caught.reduce((value, { unit: id, figures: { length } }) => {
    const unit = field.unit(id);
    const loss =
      spell.effect === "damage"
        ? attackValue(field, spellAttack(field, caster, spell, unit, length))
        : harm(field, unit, length / 2, 2);
    return value + (unit.side === caster.side ? -1.5 * loss : loss);
  }, 0);
}

function* harmfulCasts(field: Field, caster: Unit, spell: Spell): Iterable<[Cast, number]> {
  const enemies = enemiesOf(field, caster).slice(0, 6);
  for (const enemy of enemies) {
    if (gapOf(caster, enemy) > spellReach(caster, spell) + spell.size) continue;
    const mark = toward(caster, enemy, spellReach(caster, spell));
    const points =
      spell.effect === "pestilence" ? squaresFrom(field, caster, spell, mark, enemies) : [mark];
    const order: Cast = { type: "cast", unit: caster.id, spell: spell.id, points };
    yield [order, castValue(field, caster, spell, order)];
  }
}

/** A swamp is laid before an enemy who is still coming on, clear of one's own troops. */
function* swampCasts(field: Field, caster: Unit, spell: Spell): Iterable<Cast> {
  const enemy = enemiesOf(field, caster).find(
    (each) => isTroop(each.profile) && !isShooter(field, each),
  );
  if (!enemy || gapOf(caster, enemy) < spell.range) return;
  const order: Cast = {
    type: "cast",
    unit: caster.id,
    spell: spell.id,
    points: [toward(caster, enemy, spell.range)],
  };
  const { caught } = previewSpell(field, order);
  if (caught.every(({ unit }) => field.unit(unit).side !== caster.side)) yield order;
}

function* friendlyCasts(field: Field, caster: Unit, spell: Spell): Iterable<Cast> {
  for (const friend of unitsWithin(field, caster, spell.range)) {
    if (!areFriends(caster, friend) || !isTroop(friend.profile)) continue;
    // A handful of ordinary warriors is worth less in ambush than in the ranks.
    const strong = friend.profile.hits > 1 || standing(friend) <= spellCount(spell, caster);
    if (spell.effect === "ambush" && (!strong || field.battle.turn)) continue;
    yield { type: "cast", unit: caster.id, spell: spell.id, target: friend.id };
  }
}

/** The caster's spells, the most telling first. */
export function* spells(field: Field, caster: Unit): Iterable<Order | undefined> {
  const ready = caster.profile.spells.filter((spell) => !castRefusal(field, caster, spell));
  const harmful = ready
    .filter(({ effect }) => effect === "damage" || effect === "pestilence")
    .flatMap((spell) => [...harmfulCasts(field, caster, spell)]);
  yield best(harmful, ([, value]) => value)?.[0];
  for (const spell of ready) {
    if (spell.effect === "swamp") yield* swampCasts(field, caster, spell);
    if (isCastOnFriend(spell)) yield* friendlyCasts(field, caster, spell);
  }
}
