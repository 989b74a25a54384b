import { applies } from "../ability/modifiers.ts";
import { spellsOf } from "../ability/breath.ts";
import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, firstOf, refusal, rounded } from "../battle/play.ts";
import { enemiesTouching, gapOf, isEscorted, visibleTarget } from "../combat/engagement.ts";
import { distance, EPSILON, type Point } from "../geometry/point.ts";
import { nearestPoint, rectContains } from "../geometry/rect.ts";
import { kindsAt } from "../terrain/terrain.ts";
import type { RuleId } from "../rule-ids.ts";
import { stepObjections } from "../turn/steps.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import {
  enchantedFigures,
  areEnemies,
  areFriends,
  checksMorale,
  isAloft,
  isBuilding,
  lineOf,
  standing,
  type Unit,
} from "../unit/unit.ts";
import { kindOf } from "../terrain/kinds.ts";
import { caughtIn } from "./caught.ts";
import { lastingSpellAt } from "./dispel.ts";
import {
  isCastOnUnit,
  nextSquares,
  spellCount,
  spellRange,
  spellShapes,
  squareAt,
  startsAtCaster,
} from "./spell-area.ts";
import { effectOf, type Aim, type Effect, type Spell } from "./spell.ts";

export function spellOf(unit: Unit, id: string): Spell | undefined {
  return spellsOf(unit.profile).find((spell) => spell.id === id);
}

export function usesLeft(unit: Unit, spell: Spell): number {
  if (!spell.uses) return Infinity;
  return Math.max(0, spell.uses - unit.spellsUsed.filter((id) => id === spell.id).length);
}

/** magic.casting: why the spell cannot be cast now, at anything. */
export function* casterObjections(board: Board, unit: Unit, spell: Spell): Iterable<Refusal> {
  const named = { values: { spell: spell.name } };
  const { innate } = spell;
  if (!innate && !isHero(unit.profile)) yield hardRefusal("magic.casting", "notHero", unit);
  if (innate && unit.morale === "routed") yield hardRefusal("morale.rout", "routed", unit);
  if (!applies(board, unit, innate))
    yield refusal("ability.effects", "unmetCondition", unit, named);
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
  if (!innate && enemiesTouching(board, unit).length) {
    yield refusal("magic.casting", "inContact", unit);
  }
  if (spell.delay && unit.thisTurn.moved) {
    yield refusal("swamp.casting", "mustBeStill", unit, named);
  }
}

export function castRefusal(board: Board, unit: Unit, spell: Spell): Refusal | undefined {
  return firstOf(casterObjections(board, unit, spell));
}

function* rangeObjections(unit: Unit, spell: Spell, gap: number): Iterable<Refusal> {
  const range = spellRange(spell, unit);
  if (gap <= range + EPSILON) return;
  const values = { spell: spell.name, inches: rounded(gap), range };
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
  /** For a spell that is cast on no unit, the caster. */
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

/** The refusal of a spell that could do nothing to its target. */
function noUse({ unit, spell, target }: Aiming, rule: RuleId, reason: Refusal["reason"]): Refusal {
  const values = { spell: spell.name, hits: spell.mostHits };
  return hardRefusal(rule, reason, unit, { other: target.id, values });
}

function* boonObjections(aiming: Aiming): Iterable<Refusal> {
  const { spell, target } = aiming;
  if (spell.single && standing(target) > 1) yield noUse(aiming, "magic.gifts", "needsOneFigure");
}

function* hexObjections(aiming: Aiming): Iterable<Refusal> {
  const { spell, target } = aiming;
  if (spell.mostHits && target.profile.hits > spell.mostHits) {
    yield noUse(aiming, "magic.gifts", "tooMighty");
  }
  const onlyFrightens = spell.fear === "panic" || !spell.effects.length;
  if (onlyFrightens && (!checksMorale(target) || target.morale === "routed")) {
    yield noUse(aiming, "magic.gifts", "spellWasted");
  }
}

function* healObjections(aiming: Aiming): Iterable<Refusal> {
  if (!aiming.target.wounds) yield noUse(aiming, "magic.mending", "unwounded");
}

function* rallyObjections({ board, target }: Aiming): Iterable<Refusal> {
  if (target.morale === "good") yield hardRefusal("morale.rally", "goodOrder", target);
  if (enemiesTouching(board, target).length) yield refusal("morale.rally", "inContact", target);
}

function* dispelObjections({ board, unit, points }: Aiming): Iterable<Refusal> {
  if (!lastingSpellAt(board, unit, points[0])) {
    yield hardRefusal("magic.dispel", "nothingToDispel", unit);
  }
}

function* terrainObjections({ board, unit, spell, points }: Aiming): Iterable<Refusal> {
  if (kindOf(board.rules, spell).crossing === "all") return;
  const [under] = caughtIn(board, unit, spell, spellShapes(board, spell, unit, points));
  if (under) yield hardRefusal("magic.terrain", "groundTaken", unit, { other: under.unit });
}

const EFFECT_OBJECTIONS: Record<Effect, (aiming: Aiming) => Iterable<Refusal>> = {
  damage: () => [],
  strike: () => [],
  boon: boonObjections,
  hex: hexObjections,
  aura: () => [],
  heal: healObjections,
  rally: rallyObjections,
  dispel: dispelObjections,
  terrain: terrainObjections,
  missileflight: enchantObjections,
  swamp: swampObjections,
  ambush: hidingObjections,
  pestilence: squareObjections,
};

/** Whether a spell that is cast on a unit is meant for such a one. Only blows harm a building. */
export function suitsSpell(caster: Unit, spell: Spell, target: Unit): boolean {
  const { aim, attacks } = effectOf(spell);
  if (aim === "friend") return areFriends(caster, target);
  return areEnemies(caster, target) || (isBuilding(target) && Boolean(attacks));
}

/** Why the spell cannot be cast at this mark. */
export function* aimObjections(
  board: Board,
  unit: Unit,
  spell: Spell,
  { points, target: id }: Aim,
): Iterable<Refusal> {
  const { aim } = effectOf(spell);
  const [mark] = points;
  const target = isCastOnUnit(spell) ? visibleTarget(board, id) : unit;
  if (!target || (isCastOnUnit(spell) && !suitsSpell(unit, spell, target))) {
    return yield hardRefusal("magic.casting", aim === "enemy" ? "needsEnemy" : "needsFriend", unit);
  }
  if (aim === "enemy" && isEscorted(board, target)) {
    yield refusal("hero.stats", "heroEscorted", unit, { other: target.id });
  }
  if (isCastOnUnit(spell)) yield* rangeObjections(unit, spell, gapOf(unit, target));
  else if (!mark) return yield hardRefusal("magic.areas", "needsMark", unit);
  else if (!startsAtCaster(spell)) {
    if (!rectContains(board.table, mark)) yield hardRefusal("magic.areas", "markOffTable", unit);
    const nearest =
      aim === "squares" ? nearestPoint(squareAt(board, mark, spell.size), unit) : mark;
    yield* rangeObjections(unit, spell, gapTo(unit, nearest));
  }
  yield* EFFECT_OBJECTIONS[spell.effect]({ board, unit, spell, points, target });
}
