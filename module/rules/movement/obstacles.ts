import type { Hindrance, Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { runBefore } from "../geometry/contact.ts";
import { outlineContains } from "../geometry/outline.ts";
import { along, directionTo, type Point } from "../geometry/point.ts";
import { corners, type Rect } from "../geometry/rect.ts";
import { thinned } from "../geometry/thinning.ts";
import { barredBy, barriersTo, runBeforePatch } from "../terrain/crossing.ts";
import type { Patch } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";
import { countWork } from "../work.ts";
import { obstaclesNear } from "./room.ts";

/** A corner that a way may round, with the directions of the two sides that meet there. */
export interface Corner extends Point {
  sides: [Point, Point];
}

export function cornersOf(ring: readonly Point[]): Corner[] {
  return ring.map((corner, index) => {
    const toward = (step: number): Point =>
      directionTo(corner, ring.at((index + step) % ring.length)!);
    return { x: corner.x, y: corner.y, sides: [toward(-1), toward(1)] };
  });
}

/** Something that a way has to go round. */
export interface Obstacle {
  hindrance: Hindrance;
  readonly corners: readonly Corner[];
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
  constructor(
    readonly other: Unit,
    readonly clearance: number,
  ) {}

  get hindrance(): Hindrance {
    return { obstacle: "unit", other: this.other.id };
  }

  get corners(): Corner[] {
    return cornersOf(corners(footprint(this.other)));
  }

  runBefore(box: Rect, direction: Point): number {
    countWork("runPastUnit");
    return runBefore(box, direction, footprint(this.other));
  }
}

type Shore = Pick<Obstacle, "corners" | "clearance">;

const shores = new WeakMap<Patch, Shore>();

/** Whether the patch fills the angle of a corner. No shortest way turns in a bay. */
function juts(patch: Patch, { x, y, sides: [one, other] }: Corner): boolean {
  return outlineContains(patch, along(along({ x, y }, one, 0.01), other, 0.01));
}

/** A freehand outline is rounded by a few of its corners, at a berth that clears the rest. */
function shoreOf(patch: Patch): Shore {
  if (shores.has(patch)) return shores.get(patch)!;
  const rough = [patch, ...(patch.cut?.outlines ?? [])].flatMap(({ rings }) => rings.map(thinned));
  const whole = rough.flatMap(({ ring, error }) =>
    cornersOf(ring).filter((corner) => error || juts(patch, corner)),
  );
  const shore = {
    corners: [...whole, ...(patch.cut?.stubs ?? []).flatMap(cornersOf)],
    clearance: Math.max(...rough.map(({ error }) => error)),
  };
  shores.set(patch, shore);
  return shore;
}

class TerrainObstacle implements Obstacle {
  constructor(
    readonly board: Board,
    readonly patch: Patch,
    readonly hindrance: Hindrance,
  ) {}

  get corners(): Shore["corners"] {
    return shoreOf(this.patch).corners;
  }

  get clearance(): number {
    return shoreOf(this.patch).clearance;
  }

  runBefore(box: Rect, direction: Point, inches: number): number {
    countWork("runPastTerrain");
    return runBeforePatch(this.board, this.patch, box, direction, inches);
  }
}

/**
 * What a unit has to go round: terrain that is barred to it, and those in plain view that it may
 * not `pass`. It leaves out units that no way of so many `inches` could meet.
 */
export function obstaclesTo(
  board: Board,
  unit: Unit,
  pass: (other: Unit) => boolean = () => false,
  inches: number = Infinity,
): Obstacle[] {
  const berth = 2 * board.rules.contactGap;
  const units = obstaclesNear(board, unit, inches)
    .filter((other) => !pass(other))
    .map((other) => new UnitObstacle(other, areEnemies(unit, other) ? berth : 0));
  const terrain = barriersTo(board, unit).map(
    (patch) => new TerrainObstacle(board, patch, hindranceOf(barredBy(unit, patch.kind))),
  );
  return [...units, ...terrain];
}
