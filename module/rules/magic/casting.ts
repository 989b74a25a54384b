import type { Refusal } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import { firm, firstOf, refusal, rounded } from "../battle/play.ts";
import { enemiesTouching, gapOf, visibleTarget } from "../combat/engagement.ts";
import { distance, EPSILON, type Point } from "../geometry/point.ts";
import { nearestPoint, rectContains } from "../geometry/rect.ts";
import { isOn } from "../terrain/terrain.ts";
import { stepObjections } from "../turn/steps.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import { areFriends, isAloft, lineOf, standing, type Unit } from "../unit/unit.ts";
import { enchantedFigures } from "../combat/missile.ts";
import { isCastOnFriend, nextSquares, spellCount, squareAt, startsAtCaster } from "./shapes.ts";
import type { Aim, Spell } from "./spell.ts";

export function spellOf(unit: Unit, id: string): Spell | undefined {
  return unit.profile.spells.find((spell) => spell.id === id);
}

export function usesLeft(unit: Unit, spell: Spell): number {
  if (!spell.uses) return Infinity;
  return Math.max(0, spell.uses - unit.spellsUsed.filter((id) => id === spell.id).length);
}

/** magic.casting: why the spell cannot be cast now, at anything. */
export function* casterObjections(field: Field, unit: Unit, spell: Spell): Iterable<Refusal> {
  const named = { values: { spell: spell.name } };
  if (!isHero(unit.profile)) yield firm("magic.casting", "notHero", unit);
  // ambush.conceal
  yield* stepObjections(
    field.battle,
    unit,
    spell.effect === "ambush" ? ["magic", "deployment"] : ["magic"],
  );
  if (!usesLeft(unit, spell)) yield refusal("magic.casting", "noUsesLeft", unit, named);
  if (unit.pending) yield firm("swamp.casting", "preparing", unit);
  if (unit.thisTurn.spells >= field.rules.spellsPerTurn) {
    yield refusal("magic.casting", "castAlready", unit);
  }
  if (enemiesTouching(field, unit).length) yield refusal("magic.casting", "inContact", unit);
  if (spell.delay && unit.thisTurn.moved) {
    yield refusal("swamp.casting", "mustBeStill", unit, named);
  }
}

export function castRefusal(field: Field, unit: Unit, spell: Spell): Refusal | undefined {
  return firstOf(casterObjections(field, unit, spell));
}

function* rangeObjections(unit: Unit, spell: Spell, gap: number): Iterable<Refusal> {
  if (gap <= spell.range + EPSILON) return;
  const values = { spell: spell.name, inches: rounded(gap), range: spell.range };
  yield refusal("magic.casting", "spellOutOfRange", unit, { values });
}

function gapTo(unit: Unit, point: Point): number {
  return distance(point, nearestPoint(footprint(unit), point));
}

export function* friendObjections(
  unit: Unit,
  spell: Spell,
  target: Unit | undefined,
): Iterable<Refusal> {
  if (!target || !areFriends(unit, target)) return yield firm("magic.casting", "needsFriend", unit);
  yield* rangeObjections(unit, spell, gapOf(unit, target));
  if (spell.effect !== "missileflight") return;
  const { missile, missileAttack } = lineOf(target);
  const details = { other: target.id, terms: { missile: `Missile.${spell.missile}` } };
  if (missile !== spell.missile || !missileAttack) {
    yield firm("missileflight.effect", "wrongMissile", unit, details);
  } else if (enchantedFigures(target) >= standing(target)) {
    yield firm("missileflight.effect", "allEnchanted", unit, details);
  }
}

function* hidingObjections(field: Field, unit: Unit, target: Unit): Iterable<Refusal> {
  const exposed = isAloft(target) || target.inside || enemiesTouching(field, target).length;
  if (exposed || target.morale === "routed") {
    yield firm("ambush.conceal", "cannotHide", unit, { other: target.id });
  }
}

function* squareObjections(
  field: Field,
  unit: Unit,
  spell: Spell,
  points: readonly Point[],
): Iterable<Refusal> {
  const most = spellCount(spell, unit);
  if (points.length > most) {
    yield refusal("pestilence.area", "tooManySquares", unit, { values: { most } });
  }
  const joins = (point: Point, index: number): boolean =>
    !index ||
    nextSquares(field, spell, points.slice(0, index)).some(
      (place) => distance(place, point) < 0.05,
    );
  if (!points.every(joins)) yield refusal("pestilence.area", "squaresApart", unit);
}

/** Why the spell cannot be cast at this mark. */
export function* aimObjections(
  field: Field,
  unit: Unit,
  spell: Spell,
  aim: Aim,
): Iterable<Refusal> {
  const [mark] = aim.points;
  if (isCastOnFriend(spell)) {
    const target = visibleTarget(field, aim.target);
    yield* friendObjections(unit, spell, target);
    if (!target || spell.effect === "missileflight") return;
    yield* hidingObjections(field, unit, target);
    if (mark) yield* rangeObjections(unit, spell, gapTo(unit, mark));
    return;
  }
  if (!mark) return yield firm("magic.areas", "needsMark", unit);
  if (startsAtCaster(spell)) return;
  if (!rectContains(field.table, mark)) yield firm("magic.areas", "markOffTable", unit);
  if (spell.effect === "pestilence") {
    const first = squareAt(field, mark, spell.size);
    yield* rangeObjections(unit, spell, gapTo(unit, nearestPoint(first, unit)));
    yield* squareObjections(field, unit, spell, aim.points);
    return;
  }
  yield* rangeObjections(unit, spell, gapTo(unit, mark));
  if (spell.effect === "swamp" && isOn(field, mark, "swamp", "deepWater")) {
    yield refusal("swamp.casting", "needsDryLand", unit);
  }
}
