import type { Board, MutableBoard } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { centreOf } from "../geometry/outline.ts";
import type { Point } from "../geometry/point.ts";
import { rectContains } from "../geometry/rect.ts";
import { distanceToShape } from "../geometry/shape.ts";
import { footprint } from "../unit/footprint.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import type { Casting } from "./caught.ts";

/** magic.dispel: this die, plus the difference in Hits, must reach the target. */
const DIE = 10;
const TARGET = 6;

interface LastingSpell {
  name: string;
  /** Null where a world stored none; such a spell counts as an equal enemy's. */
  caster?: string | null;
  end(board: MutableBoard): void;
}

function* spellsOn({ id, grants, enchanted }: Unit): Iterable<LastingSpell> {
  for (const grant of grants.toReversed()) {
    const rest = grants.filter((other) => other !== grant);
    yield { ...grant, end: (then) => then.update(id, { grants: rest }) };
  }
  for (const group of enchanted) {
    const rest = enchanted.filter((other) => other !== group);
    const { name, caster } = group;
    if (caster) yield { name, caster, end: (then) => then.update(id, { enchanted: rest }) };
  }
}

function* spellsAt(board: Board, point: Point): Iterable<LastingSpell> {
  for (const unit of board.units()) {
    if (isPresent(unit) && rectContains(footprint(unit), point)) yield* spellsOn(unit);
  }
  for (const area of board.areas) {
    const covers = area.shapes.some((shape) => distanceToShape(shape, point) <= 0);
    if (area.kind === "blast" || !covers) continue;
    yield { ...area, end: (then) => (then.areas = then.areas.filter(({ id }) => id !== area.id)) };
  }
}

/** The enemy's spell at a point: the latest on a unit there, or else one on the ground. */
export function lastingSpellAt(
  board: Board,
  unit: Unit,
  point: Point,
): (LastingSpell & { needs: number; chance: number }) | undefined {
  for (const spell of spellsAt(board, point)) {
    const caster = spell.caster ? board.find(spell.caster) : undefined;
    if (caster?.side === unit.side) continue;
    const needs = TARGET + (caster ?? unit).profile.hits - unit.profile.hits;
    return { ...spell, needs, chance: Math.min(1, Math.max(0, (DIE + 1 - needs) / DIE)) };
  }
  return undefined;
}

/** A point in each enemy spell on these units, and on the ground. */
export function dispellable(board: Board, unit: Unit, units: readonly Unit[]): Point[] {
  const grounds = board.areas
    .flatMap(({ shapes }) => shapes)
    .map((shape) => (shape.type === "circle" ? shape : centreOf(shape.points)));
  const charmed = units.filter(({ grants, enchanted }) => grants.length || enchanted.length);
  const points = [...charmed, ...grounds].map(({ x, y }) => ({ x, y }));
  return points.filter((point) => lastingSpellAt(board, unit, point));
}

export function dispel(play: Play, { caster, aim }: Casting): void {
  const spell = lastingSpellAt(play.board, caster, aim.points[0]);
  if (!spell) return notify(play, "magic.areas", "catchesNobody");
  const [roll] = play.dice(1, DIE);
  const ends = roll >= spell.needs;
  if (ends) spell.end(play.board);
  const values = { spell: spell.name, roll, needs: spell.needs };
  notify(play, "magic.dispel", ends ? "dispelled" : "notDispelled", caster.id, { values });
}
