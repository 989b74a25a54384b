import type { Board } from "../battle/board.ts";
import { inflated } from "../geometry/contact.ts";
import { outlineContains } from "../geometry/outline.ts";
import type { Point } from "../geometry/point.ts";
import { pointAt, type Rect } from "../geometry/rect.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { landOf, liesOn, type Patch } from "./terrain.ts";

/** How far behind its front a unit's first rank stands. */
const FIRST_RANK = 0.4;

function highest(patches: readonly Patch[], point: Point): number {
  let level = 0;
  for (const patch of patches) {
    if (patch.kind.height > level && outlineContains(patch, point)) level = patch.kind.height;
  }
  return level;
}

export function levelAt(board: Board, point: Point): number {
  return highest(landOf(board).heights, point);
}

/** A rampart is narrow, so troops are on it if their centre or their first rank is. */
function rampartUnder(board: Board, box: Rect): number {
  const { ramparts } = landOf(board);
  const firstRank = pointAt(box, 0, Math.max(0, box.depth / 2 - FIRST_RANK));
  return Math.max(highest(ramparts, box), highest(ramparts, firstRank));
}

export function levelUnder(board: Board, box: Rect): number {
  return Math.max(levelAt(board, box), rampartUnder(board, box));
}

/** terrain.effects: the level on which a unit stands. */
export function levelOf(board: Board, unit: Unit): number {
  return landOf(board).heights.length && levelUnder(board, footprint(unit));
}

export function isAtRampartFoot(board: Board, unit: Unit): boolean {
  const reach = inflated(footprint(unit), board.rules.contactGap);
  return landOf(board).ramparts.some(
    (it) => it.kind.height > levelOf(board, unit) && liesOn(reach, it),
  );
}

/** The rampart on which `upper` stands, if `lower` is at its foot. */
export function rampartBetween(board: Board, lower: Unit, upper: Unit): Patch | undefined {
  const { ramparts } = landOf(board);
  if (!ramparts.length) return undefined;
  const box = footprint(upper);
  const top = rampartUnder(board, box);
  if (top <= levelOf(board, lower)) return undefined;
  return ramparts.find((patch) => patch.kind.height === top && liesOn(box, patch));
}
