import type { Board } from "../battle/board.ts";
import { spansOn } from "../geometry/outline.ts";
import { bearing, distance, heading } from "../geometry/point.ts";
import { nearestPoint, remade } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import { isAloft, type Unit } from "../unit/unit.ts";
import { levelOf } from "./height.ts";
import { COVERS, type TerrainKind } from "./kinds.ts";
import { kindsUnder, landOf, type Patch } from "./terrain.ts";

/** Troops are behind a wall while they are within this many inches of it. */
const WALL_REACH = 1;

function best(kinds: readonly TerrainKind[]): TerrainKind | undefined {
  const rank = ({ cover }: TerrainKind): number => COVERS.indexOf(cover);
  return kinds.filter(rank).sort((a, b) => rank(b) - rank(a))[0];
}

function shields(board: Board, wall: Patch, target: Unit, attacker: Unit): boolean {
  const { height } = wall.kind;
  if (levelOf(board, target) < height) return false;
  if (height && levelOf(board, attacker) >= height) return false;
  const box = footprint(target);
  const reach = distance(box, nearestPoint(box, attacker)) + WALL_REACH;
  const inches = Math.min(reach, distance(target, attacker));
  const centre = remade(box, box.x, box.y, 0, 0);
  return spansOn(wall, centre, heading(bearing(target, attacker)), inches).length > 0;
}

function wallsBefore(board: Board, target: Unit, attacker: Unit): TerrainKind[] {
  if (isAloft(target) || isAloft(attacker)) return [];
  return landOf(board)
    .all.filter((it) => it.kind.shelters === "behind" && shields(board, it, target, attacker))
    .map(({ kind }) => kind);
}

/** missile.sight: the terrain that gives a target its best cover from a shooter. */
export function missileCover(board: Board, shooter: Unit, target: Unit): TerrainKind | undefined {
  const within = kindsUnder(board, target).filter(({ shelters }) => shelters === "within");
  return best([...within, ...wallsBefore(board, target, shooter)]);
}

/** terrain.effects: a low wall helps only those who held it, and not those who have just come up. */
export function meleeCover(board: Board, attacker: Unit, target: Unit): TerrainKind | undefined {
  const walls = wallsBefore(board, target, attacker);
  return best(walls.filter(({ height }) => height || !target.thisTurn.moved));
}
