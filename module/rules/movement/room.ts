import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, refusal } from "../battle/play.ts";
import { overlap, runBefore, shadow, SLACK } from "../geometry/contact.ts";
import { dot, heading, minus, type Point } from "../geometry/point.ts";
import { offsetOf, type Rect } from "../geometry/rect.ts";
import {
  barredBy,
  barriersTo,
  footingRefusal,
  isGateFor,
  runBeforePatch,
} from "../terrain/crossing.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { movedBy } from "./leg.ts";

/** Whether `other` takes up room that the unit could want: at its height, and not its house or gate. */
export function canObstruct(board: Board, other: Unit, unit: Unit): boolean {
  return (
    other.id !== unit.id &&
    // hero.joining: its own heroes step aside.
    !unit.heroes.includes(other.id) &&
    other.altitude === unit.altitude &&
    other.id !== unit.inside?.building &&
    other.inside?.building !== unit.id &&
    !isGateFor(board, other, unit)
  );
}

/** Who could be in a unit's way within `inches`. Nobody in ambush is, since a halt would betray them. */
export function obstaclesNear(board: Board, unit: Unit, inches: number): Unit[] {
  return board.near(footprint(unit), inches).filter((other) => canObstruct(board, other, unit));
}

export function blockedBy(unit: Unit, obstacle: Unit): Refusal {
  return refusal("move.allowance", "blocked", unit, { other: obstacle.id });
}

/** How far a rectangle can go before it crosses the table's edge. */
function runToEdge({ table }: Board, box: Rect, direction: Point): number {
  let run = Infinity;
  for (const axis of [table.forward, table.right]) {
    const speed = dot(direction, axis);
    if (Math.abs(speed) < 1e-9) continue;
    const room = shadow(table, axis) - shadow(box, axis);
    const left = room - Math.sign(speed) * dot(minus(box, table), axis);
    run = Math.min(run, Math.max(0, left) / Math.abs(speed));
  }
  return run;
}

export function isOnTable({ table }: Board, box: Rect): boolean {
  const { right, forward } = offsetOf(table, box);
  return (
    Math.abs(forward) + shadow(box, table.forward) <= table.depth / 2 + SLACK &&
    Math.abs(right) + shadow(box, table.right) <= table.width / 2 + SLACK
  );
}

/** Why the unit could not stand where it is placed. */
export function roomRefusal(board: Board, unit: Unit): Refusal | undefined {
  const box = footprint(unit);
  if (!isOnTable(board, box)) return hardRefusal("move.allowance", "offTable", unit);
  const obstacle = obstaclesNear(board, unit, 0).find((other) => overlap(box, footprint(other)));
  if (obstacle) return blockedBy(unit, obstacle);
  return footingRefusal(board, unit);
}

export interface Limit {
  inches: number;
  refusal: Refusal;
}

/** The first thing that ends a straight path within `inches`: a unit, terrain or the edge. */
export function firstLimit(
  board: Board,
  unit: Unit,
  direction: Point,
  inches: number,
  obstacles: readonly Unit[] = obstaclesNear(board, unit, inches),
): Limit | undefined {
  const box = footprint(unit);
  let limit: Limit | undefined;
  const consider = (run: number, why: () => Refusal): void => {
    // Enough for a path that ends flush with an obstacle, and too little to end inside one.
    if (run < (limit?.inches ?? inches) - SLACK / 2) limit = { inches: run, refusal: why() };
  };
  consider(runToEdge(board, box, direction), () => hardRefusal("move.allowance", "offTable", unit));
  for (const other of obstacles) {
    consider(runBefore(box, direction, footprint(other)), () => blockedBy(unit, other));
  }
  for (const patch of barriersTo(board, unit)) {
    consider(runBeforePatch(board, patch, box, direction, inches), () =>
      barredBy(unit, patch.kind),
    );
  }
  return limit;
}

/** The unit on the nearest ground that has room for it, looking behind it first. */
export function inNearestRoom(
  board: Board,
  unit: Unit,
  farthest: number = Infinity,
  suits: (placed: Unit) => boolean = () => true,
): Unit | undefined {
  if (!roomRefusal(board, unit) && suits(unit)) return unit;
  for (let inches = 0.5; inches <= Math.min(farthest, 2 * board.table.radius); inches += 0.5) {
    for (let turn = 180; turn < 540; turn += 22.5) {
      const placed = movedBy(unit, heading(unit.facing + turn), inches);
      if (!roomRefusal(board, placed) && suits(placed)) return placed;
    }
  }
  return undefined;
}
