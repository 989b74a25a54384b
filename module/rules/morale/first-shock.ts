import type { Board, MutableBoard } from "../battle/board.ts";
import type { Play } from "../battle/play.ts";
import { isWithin } from "../geometry/contact.ts";
import { centreOf } from "../geometry/outline.ts";
import { EPSILON, type Point } from "../geometry/point.ts";
import { nearestPoint } from "../geometry/rect.ts";
import { distanceToShape, type Shape } from "../geometry/shape.ts";
import type { Spell } from "../magic/spell.ts";
import { footprint } from "../unit/footprint.ts";
import type { Terror } from "../unit/status.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";
import { addTrigger, canBeTested } from "./triggers.ts";

/** shock.magic */
const AWESOME_LEVEL = 3;
const MAGIC_AWE_RANGE = 12;

export function fears(board: Board, unit: Unit, terror: Terror): boolean {
  if (!board.battle.firstShock || !unit.profile.maztican) return false;
  return !unit.faced.includes(terror) && canBeTested(unit);
}

export function markFaced(board: MutableBoard, id: string, terror: Terror): void {
  const { faced } = board.unit(id);
  if (!faced.includes(terror)) board.update(id, { faced: [...faced, terror] });
}

/** fear.awe: a trigger, and a penalty for the rest of the turn. */
export function awe(
  play: Play,
  id: string,
  kind: "awe" | "cavalry" | "foreignMagic",
  modifier: number = 0,
): void {
  play.board.logTurn(id, { awed: true });
  addTrigger(play, id, kind, modifier);
}

function isNearShape(unit: Unit, shape: Shape, inches: number): boolean {
  const marks: Point[] =
    shape.type === "circle" ? [shape] : [centreOf(shape.points), ...shape.points];
  const box = footprint(unit);
  return marks.some((mark) => distanceToShape(shape, nearestPoint(box, mark)) <= inches + EPSILON);
}

/** shock.magic: a foreign spell's effect shows. */
export function witnessSpell(play: Play, caster: Unit, spell: Spell, shapes: Shape[]): void {
  const { board } = play;
  const foreign = spell.tradition !== "pluma" && spell.tradition !== "hishna";
  if (!foreign || caster.profile.maztican || spell.level < AWESOME_LEVEL) return;
  for (const unit of board.units()) {
    if (!areEnemies(caster, unit) || !fears(board, unit, "magic")) continue;
    const close =
      isWithin(footprint(caster), footprint(unit), MAGIC_AWE_RANGE) ||
      shapes.some((shape) => isNearShape(unit, shape, MAGIC_AWE_RANGE));
    if (!close) continue;
    markFaced(board, unit.id, "magic");
    awe(play, unit.id, "foreignMagic");
  }
}
