import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, firstOf, refusal, rounded } from "../battle/play.ts";
import { enemiesTouching, gapOf, visibleTarget } from "../combat/engagement.ts";
import { distance, EPSILON, type Point } from "../geometry/point.ts";
import { nearestPoint, rectContains } from "../geometry/rect.ts";
import { kindsAt } from "../terrain/terrain.ts";
import { stepObjections } from "../turn/steps.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import { areFriends, isAloft, lineOf, standing, type Unit } from "../unit/unit.ts";
import { enchantedFigures } from "../combat/missile.ts";
import { nextSquares, spellCount, squareAt, startsAtCaster } from "./spell-area.ts";
import { effectOf, type Aim, type Effect, type Spell } from "./spell.ts";

export function spellOf(unit: Unit, id: string): Spell | undefined {
  return unit.profile.spells.find((spell) => spell.id === id);
}

export function usesLeft(unit: Unit, spell: Spell): number {
  if (!spell.uses) return Infinity;
  return Math.max(0, spell.uses - unit.spellsUsed.filter((id) => id === spell.id).length);
}

/** magic.casting: why the spell cannot be cast now, at anything. */
export function* casterObjections(board: Board, unit: Unit, spell: Spell): Iterable<Refusal> {
  const named = { values: { spell: spell.name } };
  if (!isHero(unit.profile)) yield hardRefusal("magic.casting", "notHero", unit);
  yield* stepObjections(
    board.battle,
    unit,
    effectOf(spell).hides ? ["magic", "deployment"] : ["magic"],
  );
  if (!usesLeft(unit, spell)) yield refusal("magic.casting", "noUsesLeft", unit, named);
  if (unit.pending) yield hardRefusal("swamp.casting", "preparing", unit);
  if (unit.thisTurn.spells >= board.rules.spellsPerTurn) {
    yield refusal("magic.casting", "castAlready", unit);
  }
  if (enemiesTouching(board, unit).length) yield refusal("magic.casting", "inContact", unit);
  if (spell.delay && unit.thisTurn.moved) {
    yield refusal("swamp.casting", "mustBeStill", unit, named);
  }
}

export function castRefusal(board: Board, unit: Unit, spell: Spell): Refusal | undefined {
  return firstOf(casterObjections(board, unit, spell));
}

function* rangeObjections(unit: Unit, spell: Spell, gap: number): Iterable<Refusal> {
  if (gap <= spell.range + EPSILON) return;
  const values = { spell: spell.name, inches: rounded(gap), range: spell.range };
  yield refusal("magic.casting", "spellOutOfRange", unit, { values });
}

function gapTo(unit: Unit, point: Point): number {
  return distance(point, nearestPoint(footprint(unit), point));
}

interface Aiming {
  board: Board;
  unit: Unit;
  spell: Spell;
  points: readonly Point[];
  /** For a spell that is cast on no friend, the caster. */
  target: Unit;
}

function* enchantObjections({ unit, spell, target }: Aiming): Iterable<Refusal> {
  const { missile, missileAttack } = lineOf(target);
  const details = { other: target.id, terms: { missile: `Missile.${spell.missile}` } };
  if (missile !== spell.missile || !missileAttack) {
    yield hardRefusal("missileflight.effect", "wrongMissile", unit, details);
  } else if (enchantedFigures(target) >= standing(target)) {
    yield hardRefusal("missileflight.effect", "allEnchanted", unit, details);
  }
}

function* hidingObjections({ board, unit, spell, points, target }: Aiming): Iterable<Refusal> {
  const exposed = isAloft(target) || target.inside || enemiesTouching(board, target).length;
  if (exposed || target.morale === "routed") {
    yield hardRefusal("ambush.conceal", "cannotHide", unit, { other: target.id });
  }
  if (points[0]) yield* rangeObjections(unit, spell, gapTo(unit, points[0]));
}

function* squareObjections({ board, unit, spell, points }: Aiming): Iterable<Refusal> {
  const most = spellCount(spell, unit);
  if (points.length > most) {
    yield refusal("pestilence.area", "tooManySquares", unit, { values: { most } });
  }
  const joins = (point: Point, index: number): boolean =>
    !index ||
    nextSquares(board, spell, points.slice(0, index)).some(
      (place) => distance(place, point) < 0.05,
    );
  if (!points.every(joins)) yield refusal("pestilence.area", "squaresApart", unit);
}

function* swampObjections({ board, unit, points }: Aiming): Iterable<Refusal> {
  if (kindsAt(board, points[0]).some(({ footing }) => footing === "wet"))
    yield refusal("swamp.casting", "needsDryLand", unit);
}

const EFFECT_OBJECTIONS: Record<Effect, (aiming: Aiming) => Iterable<Refusal>> = {
  damage: () => [],
  missileflight: enchantObjections,
  swamp: swampObjections,
  ambush: hidingObjections,
  pestilence: squareObjections,
};

/** Why the spell cannot be cast at this mark. */
export function* aimObjections(
  board: Board,
  unit: Unit,
  spell: Spell,
  { points, target: id }: Aim,
): Iterable<Refusal> {
  const { aim } = effectOf(spell);
  const [mark] = points;
  const target = aim === "friend" ? visibleTarget(board, id) : unit;
  if (!target || (aim === "friend" && !areFriends(unit, target))) {
    return yield hardRefusal("magic.casting", "needsFriend", unit);
  }
  if (aim === "friend") yield* rangeObjections(unit, spell, gapOf(unit, target));
  else if (!mark) return yield hardRefusal("magic.areas", "needsMark", unit);
  else if (!startsAtCaster(spell)) {
    if (!rectContains(board.table, mark)) yield hardRefusal("magic.areas", "markOffTable", unit);
    const nearest =
      aim === "squares" ? nearestPoint(squareAt(board, mark, spell.size), unit) : mark;
    yield* rangeObjections(unit, spell, gapTo(unit, nearest));
  }
  yield* EFFECT_OBJECTIONS[spell.effect]({ board, unit, spell, points, target });
}
