import type { Attack, Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import type { OrderOf } from "../battle/orders.ts";
import { hardRefusal, firstOf } from "../battle/play.ts";
import { armorOf, shelter } from "../combat/armor.ts";
import { visibleTarget } from "../combat/engagement.ts";
import { enchantedFigures } from "../combat/missile.ts";
import { dicePool } from "../combat/pools.ts";
import { outline, outlineTouches, ringOf } from "../geometry/outline.ts";
import { distance, type Point } from "../geometry/point.ts";
import { distanceToShape, type Shape } from "../geometry/shape.ts";
import { footprint } from "../unit/footprint.ts";
import { isAloft, isBuilding, isPresent, standing, type Unit } from "../unit/unit.ts";
import { aimObjections, casterObjections, spellOf } from "./casting.ts";
import { figuresInside } from "./pestilence.ts";
import { nextSquares, spellCount, spellShapes } from "./spell-area.ts";
import { effectOf, type Aim, type Spell } from "./spell.ts";

export { spellCount };

/** A unit's figures under a spell, as indexes into `figuresOf`. */
export interface Caught {
  unit: string;
  figures: number[];
}

export function aimOf({ points = [], target }: OrderOf<"cast">): Aim {
  return { points: points.map(({ x, y }) => ({ x, y })), target: target ?? null };
}

export function* castObjections(board: Board, order: OrderOf<"cast">): Iterable<Refusal> {
  const unit = board.unit(order.unit);
  const spell = spellOf(unit, order.spell);
  if (!spell) return yield hardRefusal("magic.casting", "noSuchSpell", unit);
  yield* casterObjections(board, unit, spell);
  yield* aimObjections(board, unit, spell, aimOf(order));
}

/** magic.areas: friend or foe. A building is struck when any part of it is inside. */
export function caughtIn(board: Board, spell: Spell, shapes: readonly Shape[]): Caught[] {
  const damaging = effectOf(spell).attacks;
  return board.units().flatMap((unit) => {
    if (!isPresent(unit) || (damaging ? unit.altitude === "high" : isAloft(unit))) return [];
    const box = footprint(unit);
    const near = shapes.filter((shape) => distanceToShape(shape, unit) <= box.radius);
    const touched = (shape: Shape): boolean =>
      Boolean(damaging) && outlineTouches(outline([ringOf(shape, board.table.facing)]), box);
    const figures = isBuilding(unit) ? (near.some(touched) ? [0] : []) : figuresInside(unit, near);
    return figures.length ? [{ unit: unit.id, figures }] : [];
  });
}

/** The figures that missileflight takes, from the front, or that ambush takes, from the rear. */
export function chosenFigures(spell: Spell, caster: Unit, target: Unit): number[] {
  const all = Array.from({ length: standing(target) }, (_, index) => index);
  const count = spellCount(spell, caster);
  if (effectOf(spell).hides) return all.slice(-count);
  return all.slice(enchantedFigures(target)).slice(0, count);
}

/** magic.damage: one roll of the spell's AD for each figure that it covers. */
export function spellAttack(
  board: Board,
  caster: Unit,
  spell: Spell,
  target: Unit,
  figures: number,
): Attack {
  return {
    kind: "spell",
    unit: caster.id,
    target: target.id,
    pools: [dicePool(board, caster, figures, spell.attack, { during: "spell", opponent: target })],
    armor: spell.saves
      ? armorOf(board, target, shelter(board, target), { during: "spell", opponent: caster })
      : null,
    figures: [],
    mostKills: figures,
  };
}

export function previewSpell(
  board: Board,
  order: OrderOf<"cast">,
): { shapes: Shape[]; caught: Caught[]; refusal?: Refusal } {
  const caster = board.unit(order.unit);
  const spell = spellOf(caster, order.spell);
  const refusal = firstOf(castObjections(board, order));
  if (!spell) return { shapes: [], caught: [], refusal };
  const shapes = spellShapes(board, spell, caster, order.points ?? []);
  if (shapes.length) return { shapes, caught: caughtIn(board, spell, shapes), refusal };
  const target = refusal ? undefined : visibleTarget(board, order.target);
  const caught = target ? [{ unit: target.id, figures: chosenFigures(spell, caster, target) }] : [];
  return { shapes, caught, refusal };
}

/** Where the next square of pestilence goes: anywhere at first, and then joined to the others. */
export function snapSquare(
  board: Board,
  spell: Spell,
  laid: readonly Point[],
  pointer: Point,
): Point {
  const places = nextSquares(board, spell, laid);
  return places.sort((a, b) => distance(a, pointer) - distance(b, pointer))[0] ?? pointer;
}
