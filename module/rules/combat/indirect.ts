import { MISSILE_RULES } from "../ability/weapons.ts";
import type { Board } from "../battle/board.ts";
import type { Refusal } from "../battle/events.ts";
import { refusal } from "../battle/play.ts";
import { isAtRampartFoot } from "../terrain/height.ts";
import { footprint, layoutOf } from "../unit/footprint.ts";
import { areFriends, isBuilding, isPresent, lineOf, type Unit } from "../unit/unit.ts";
import { touching } from "./engagement.ts";
import { canSee, marksInArc, unseen } from "./sight.ts";

function canLob(unit: Unit): boolean {
  const { indirect, missile } = lineOf(unit);
  return !unit.inside && (indirect || Boolean(MISSILE_RULES[missile].indirect));
}

/** missile.indirect: whether its shot has to go over whatever hides the target. */
export function isIndirect(board: Board, unit: Unit, target: Unit): boolean {
  if (!canLob(unit)) return false;
  const marks = marksInArc(unit, target);
  return marks.length > 0 && !canSee(board, unit, target, marks);
}

/** Why a unit cannot shoot at a target that it does not see. */
export function* blindObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (!canLob(unit)) return yield unseen(board, "missile.sight", unit, target);
  const hugsWall =
    !isBuilding(target) &&
    layoutOf(target).ranks === 1 &&
    (touching(board, target).some(isBuilding) || isAtRampartFoot(board, target));
  if (target.inside || hugsWall) yield refusal("missile.indirect", "sheltered", unit, at);
  const spots = (other: Unit): boolean =>
    other.id !== unit.id &&
    areFriends(unit, other) &&
    isPresent(other) &&
    other.morale !== "routed" &&
    canSee(board, other, target);
  const near = board.near(footprint(target), board.rules.spottingRange);
  if (!near.some(spots)) {
    const values = { inches: board.rules.spottingRange };
    yield refusal("missile.indirect", "noSpotter", unit, { ...at, values });
  }
}
