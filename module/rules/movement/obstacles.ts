import type { Hindrance, Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { runBefore } from "../geometry/contact.ts";
import type { Point } from "../geometry/point.ts";
import { corners, type Rect } from "../geometry/rect.ts";
import { thinned, type Thinned } from "../geometry/thinning.ts";
import { barredBy, barriersTo, runBeforePatch } from "../terrain/crossing.ts";
import type { Patch } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { areEnemies, isPresent, type Unit } from "../unit/unit.ts";
import { canObstruct } from "./room.ts";

/** Something that a way has to go round. */
export interface Obstacle {
  hindrance: Hindrance;
  readonly rings: readonly (readonly Point[])[];
  /** How wide a berth its corners are given. */
  clearance: number;
  /** How far a rectangle can go before it meets this. Anything over `inches` means that it is clear. */
  runBefore(box: Rect, direction: Point, inches: number): number;
}

/** What a refusal of room, or the limit of a run, is owed to. */
export function hindranceOf({ reason, other, terms, values }: Refusal): Hindrance {
  if (other) return { obstacle: "unit", other };
  if (terms?.terrain ?? values?.terrain) return { obstacle: "terrain", terms, values };
  return { obstacle: reason === "offTable" ? "edge" : "deepWater" };
}

class UnitObstacle implements Obstacle {
  readonly hindrance: Hindrance;

  constructor(
    readonly other: Unit,
    readonly clearance: number,
  ) {
    this.hindrance = { obstacle: "unit", other: other.id };
  }

  get rings(): Point[][] {
    return [corners(footprint(this.other))];
  }

  runBefore(box: Rect, direction: Point): number {
    return runBefore(box, direction, footprint(this.other));
  }
}

/** A freehand outline is rounded by a few of its corners, at a berth that clears the rest. */
class TerrainObstacle implements Obstacle {
  constructor(
    readonly board: Board,
    readonly patch: Patch,
    readonly hindrance: Hindrance,
  ) {}

  get rough(): Thinned[] {
    const { patch } = this;
    return [patch, ...(patch.cut?.outlines ?? [])].flatMap(({ rings }) => rings.map(thinned));
  }

  get rings(): Obstacle["rings"] {
    return [...this.rough.map(({ ring }) => ring), ...(this.patch.cut?.stubs ?? [])];
  }

  get clearance(): number {
    return Math.max(...this.rough.map(({ error }) => error));
  }

  runBefore(box: Rect, direction: Point, inches: number): number {
    return runBeforePatch(this.board, this.patch, box, direction, inches);
  }
}

/** What a unit has to go round: terrain that is barred to it, and those in plain view that it may not `pass`. */
export function obstaclesTo(
  board: Board,
  unit: Unit,
  pass: (other: Unit) => boolean = () => false,
): Obstacle[] {
  const berth = 2 * board.rules.contactGap;
  const units = board
    .units()
    .filter((other) => isPresent(other) && canObstruct(board, other, unit) && !pass(other))
    .map((other) => new UnitObstacle(other, areEnemies(unit, other) ? berth : 0));
  const terrain = barriersTo(board, unit).map(
    (patch) => new TerrainObstacle(board, patch, hindranceOf(barredBy(unit, patch.kind))),
  );
  return [...units, ...terrain];
}
