import type { Board } from "../rules/battle/board.ts";
import { planManoeuvre } from "../rules/battle/orders.ts";
import type { Edge } from "../rules/battle/state.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { rect } from "../rules/geometry/rect.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { beyondEdge, edgeFacing, gapToEdge } from "../rules/movement/home.ts";
import { obstaclesTo } from "../rules/movement/obstacles.ts";
import { edgeGoal, findWay } from "../rules/movement/way.ts";
import { layoutOf } from "../rules/unit/footprint.ts";
import { isBuilding, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { moveTo } from "./assault.ts";
import type { Proposals } from "./player.ts";

/** A corner of the way that is nearer than this has been reached. */
const NEAR = 1.5;

/** The corners of a way to the edge for so many files, round water and buildings. */
function wayOut(board: Board, unit: Unit, edge: Edge, files: number): readonly Point[] {
  const [facing, width] = [edgeFacing(board, edge), files * layoutOf(unit).base.width];
  const box = rect({ ...unit, facing }, { width, depth: Math.min(width, layoutOf(unit).depth) });
  const obstacles = obstaclesTo(board, unit, (other) => !isBuilding(other));
  return findWay(board, box, edgeGoal(board, box, facing), obstacles).points;
}

/** Off the table by an edge, on a narrower front where the way needs one. */
export function* leaveBy(board: Board, unit: Unit, edge: Edge): Proposals {
  if (gapToEdge(board, unit, edge) <= moveLeft(board, unit)) {
    const off = { ...moveTo(unit, beyondEdge(board, unit, edge)), upTo: false };
    yield planManoeuvre(board, off).leaves && off;
  }
  const { files } = layoutOf(unit);
  for (let frontage = files; frontage > 0; frontage = Math.floor(frontage * 0.7)) {
    const way = wayOut(board, unit, edge, frontage);
    if (!way.length) continue;
    yield frontage < files && { type: "reform", unit: unit.id, frontage };
    const corner = way.find((point) => distance(unit, point) > NEAR) ?? way.at(-1)!;
    return yield* approach(board, unit, corner);
  }
}
