import type { Board } from "../battle/board.ts";
import { outline, outlineTouches, ringOf } from "../geometry/outline.ts";
import type { Shape } from "../geometry/shape.ts";
import { footprint } from "../unit/footprint.ts";
import {
  enchantedFigures,
  areEnemies,
  areFriends,
  isAloft,
  isBuilding,
  isPresent,
  standing,
  type Unit,
} from "../unit/unit.ts";
import { figuresInside } from "./pestilence.ts";
import { shapesNear } from "./shapes-near.ts";
import { spellCount } from "./spell-area.ts";
import { effectOf, type Aim, type Spell } from "./spell.ts";

/** A unit's figures under a spell, as indexes into `figuresOf`. */
export interface Caught {
  unit: string;
  figures: number[];
}

/** A spell as it takes effect. */
export interface Casting {
  caster: Unit;
  spell: Spell;
  shapes: Shape[];
  aim: Aim;
  caught: Caught[];
  /** The turn at whose end the effect goes; null for the whole battle. */
  until: number | null;
}

/**
 * magic.areas: friend or foe, unless the spell says whom it touches. A building is struck when any
 * part of it is inside.
 */
export function caughtIn(
  board: Board,
  caster: Unit,
  spell: Spell,
  shapes: readonly Shape[],
): Caught[] {
  const { attacks: damaging, fields } = effectOf(spell);
  const isMeant = spell.touches === "friends" ? areFriends : areEnemies;
  return board.units().flatMap((unit) => {
    if (!isPresent(unit) || (damaging ? unit.altitude === "high" : isAloft(unit))) return [];
    if (fields.includes("touches") && !isMeant(caster, unit)) return [];
    const box = footprint(unit);
    const near = shapesNear(shapes, unit, box.radius);
    if (!near.length) return [];
    const touched = (shape: Shape): boolean =>
      Boolean(damaging) && outlineTouches(outline([ringOf(shape, board.table.facing)]), box);
    const figures = isBuilding(unit) ? (near.some(touched) ? [0] : []) : figuresInside(unit, near);
    return figures.length ? [{ unit: unit.id, figures }] : [];
  });
}

/** The figures that a spell on a unit takes: from the front, or for an ambush from the rear. */
export function chosenFigures(spell: Spell, caster: Unit, target: Unit): number[] {
  const all = Array.from({ length: standing(target) }, (_, index) => index);
  const { counts, hides, arms } = effectOf(spell);
  const count = counts ? spellCount(spell, caster) : all.length;
  if (hides) return all.slice(-count);
  return all.slice(arms ? enchantedFigures(target) : 0).slice(0, count);
}
