import type { Board } from "../battle/board.ts";
import { edgeOf, overlap, sideToward, type RectSide } from "../geometry/contact.ts";
import { shifted } from "../geometry/rect.ts";
import { isOnTable, obstaclesNear } from "../movement/room.ts";
import { footingRefusal } from "../terrain/crossing.ts";
import { rampartBetween } from "../terrain/height.ts";
import { changed } from "../unit/changed.ts";
import { footprint } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";

/**
 * Whether one figure of the unit could stand at this side of the enemy. Other troops are not in
 * the way, or their losses in one fight would change the next.
 */
function isOpen(board: Board, unit: Unit, enemy: Unit, side: RectSide): boolean {
  const edge = edgeOf(footprint(enemy), side);
  const { x, y, facing } = shifted(edge, edge.forward, unit.profile.base.depth / 2);
  const figure = changed(unit, { x, y, facing, lost: unit.lost + standing(unit) - 1 });
  const box = footprint(figure);
  const walls = obstaclesNear(board, figure, 0).filter(isBuilding);
  if (walls.some((wall) => overlap(box, footprint(wall)))) return false;
  return isOnTable(board, box) && !footingRefusal(board, figure);
}

function canWrap({ morale, formation, inside }: Unit): boolean {
  return morale === "good" && !inside && (formation === "regular" || formation === "irregular");
}

/** melee.eligible: how many figures may spill round the ends of a smaller enemy. */
export function wraparound(board: Board, unit: Unit, enemy: Unit): number {
  const surplus = Math.floor((standing(unit) - standing(enemy)) * board.rules.wrapShare);
  if (surplus <= 0 || !canWrap(unit) || !isTroop(enemy.profile) || enemy.inside) return 0;
  if (rampartBetween(board, unit, enemy)) return 0;
  const contact = sideToward(footprint(enemy), footprint(unit));
  const ends: RectSide[] = contact % 180 ? [0, 180] : [90, 270];
  const open = ends.filter((side) => isOpen(board, unit, enemy, side));
  return Math.min(surplus, Math.floor((standing(enemy) * open.length) / ends.length));
}
