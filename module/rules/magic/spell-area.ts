import type { Board } from "../battle/board.ts";
import { along, bearing, distance, EPSILON, heading, type Point } from "../geometry/point.ts";
import { corners, offsetOf, pointAt, rect, type Rect } from "../geometry/rect.ts";
import type { Shape } from "../geometry/shape.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { effectOf, type Spell } from "./spell.ts";

/** The figures, hits or wounds of a spell that is cast on a unit, or the squares of pestilence. */
export function spellCount(spell: Spell, caster: Unit): number {
  const { aim, fields } = effectOf(spell);
  const fixed = aim === "squares" ? 0 : spell.size;
  const count = Math.max(1, Math.floor(fixed + spell.perHit * caster.profile.hits + EPSILON));
  return spell.most && fields.includes("most") ? Math.min(spell.most, count) : count;
}

export function spellRange(spell: Spell, caster: Unit): number {
  return spell.range + spell.rangePerHit * caster.profile.hits;
}

/** How far from the caster it can do anything. */
export function spellReach(spell: Spell, caster: Unit): number {
  const size = isCastOnUnit(spell) ? 0 : spellSize(spell, caster);
  return size + (startsAtCaster(spell) ? 0 : spellRange(spell, caster));
}

/** In inches: a radius, a length or a side. */
export function spellSize(spell: Spell, caster: Unit): number {
  return spell.size + (effectOf(spell).aim === "area" ? spell.perHit * caster.profile.hits : 0);
}

/** It is aimed at a unit, and covers no ground. */
export function isCastOnUnit(spell: Spell): boolean {
  return ["friend", "enemy"].includes(effectOf(spell).aim);
}

export function startsAtCaster(spell: Spell): boolean {
  return effectOf(spell).aim === "area" && (spell.shape === "cone" || spell.shape === "line");
}

/** Squares lie true to the table's edges. */
export function squareAt({ table }: Board, { x, y }: Point, side: number): Rect {
  return rect({ x, y, facing: table.facing }, { width: side, depth: side });
}

/** A cone or a line runs from the edge of the caster's base toward the mark. */
function beam(spell: Spell, caster: Unit, mark: Point): Shape {
  const box = footprint(caster);
  const facing = distance(caster, mark) < EPSILON ? caster.facing : bearing(caster, mark);
  const length = spellSize(spell, caster);
  const centre = along(caster, heading(facing), (Math.min(box.width, box.depth) + length) / 2);
  const strip = rect({ ...centre, facing }, { width: spell.width, depth: length });
  const points = corners(strip);
  if (spell.shape === "line") return { type: "polygon", points };
  return { type: "polygon", points: [points[0], points[1], pointAt(strip, 0, -length / 2)] };
}

/** magic.areas */
export function spellShapes(
  board: Board,
  spell: Spell,
  caster: Unit,
  points: readonly Point[],
): Shape[] {
  const size = spellSize(spell, caster);
  const square = (centre: Point): Shape => {
    return { type: "polygon", points: corners(squareAt(board, centre, size)) };
  };
  if (effectOf(spell).aim === "squares") return points.map(square);
  if (!points.length || isCastOnUnit(spell) || effectOf(spell).aim === "point") return [];
  const [{ x, y }] = points;
  if (startsAtCaster(spell)) return [beam(spell, caster, { x, y })];
  if (effectOf(spell).aim === "area" && spell.shape === "square") return [square({ x, y })];
  return [{ type: "circle", x, y, radius: size }];
}

/** pestilence.area: the free places that join the squares laid so far, edge to edge. */
export function nextSquares(board: Board, spell: Spell, laid: readonly Point[]): Point[] {
  const steps = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  return laid
    .map((centre) => squareAt(board, centre, spell.size))
    .flatMap((square) => steps.map(([x, y]) => pointAt(square, x * spell.size, y * spell.size)))
    .filter((place) =>
      laid.every((centre) => {
        const { right, forward } = offsetOf(squareAt(board, centre, spell.size), place);
        return Math.max(Math.abs(right), Math.abs(forward)) > spell.size / 2;
      }),
    );
}
