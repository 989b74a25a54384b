import type { Hindrance, MoveEvent } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { edgeOf } from "../geometry/contact.ts";
import { along, bearing, distance, EPSILON, heading, type Point } from "../geometry/point.ts";
import { freeLeg, placedAt, STRIDE, type Leg } from "../movement/leg.ts";
import { hindranceOf } from "../movement/obstacles.ts";
import { roomRefusal } from "../movement/room.ts";
import { leadingSide } from "../movement/straight.ts";
import { costOf, costsAlong, runFor } from "../terrain/move-cost.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";

/** Where a run ends. */
export interface Stop {
  inches: number;
  facing: number;
}

/** The path of a unit that runs for its life. It turns for free, and needs room only to stop. */
export class Headlong {
  readonly inches: number;
  /** Its straight parts, each with the inches that come before it. */
  readonly #parts: { from: Point; course: number; inches: number; after: number }[] = [];

  constructor(
    readonly board: Board,
    readonly unit: Unit,
    points: readonly Point[],
    /** The ways that it would like to face when it stops, best first. */
    readonly facings: readonly number[],
  ) {
    let after = 0;
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index];
      const inches = distance(from, to);
      if (inches > EPSILON) this.#parts.push({ from, course: bearing(from, to), inches, after });
      after += inches;
    }
    this.inches = after;
  }

  /** How far along it `budget` of MV goes, over the ground as it lies. */
  reach(budget: number): number {
    for (const { from, course, inches, after } of this.#parts) {
      const runner = placedAt(this.unit, from, this.facings[0]);
      const edge = edgeOf(footprint(runner), leadingSide(runner, course));
      const costs = costsAlong(this.board, runner, edge, heading(course), inches);
      const cost = costOf(costs, inches);
      if (cost > budget + EPSILON) return after + runFor(costs, budget);
      budget -= cost;
    }
    return this.inches;
  }

  #at({ inches, facing }: Stop): Unit {
    const part = this.#parts.findLast(({ after }) => after < inches);
    const point = part ? along(part.from, heading(part.course), inches - part.after) : this.unit;
    return placedAt(this.unit, point, facing);
  }

  /** What keeps it from stopping there. */
  hindrance(stop: Stop): Hindrance | undefined {
    const { board } = this;
    const placed = this.#at(stop);
    const refusal = roomRefusal(board, placed);
    if (refusal) return hindranceOf(refusal);
    const [enemy] = enemiesTouching(board, placed);
    return enemy && { obstacle: "unit", other: enemy.id };
  }

  /** The first place with room, looking from one distance along the path to another. */
  firstStop(from: number, to: number): Stop | undefined {
    const strides = Math.floor(Math.abs(to - from) / STRIDE + 1e-3);
    for (let stride = 0; stride <= strides; stride++) {
      const inches = from + Math.sign(to - from) * stride * STRIDE;
      const facing = this.facings.find((facing) => !this.hindrance({ inches, facing }));
      if (facing !== undefined) return { inches, facing };
    }
    return undefined;
  }

  legsTo(how: MoveEvent["how"], { inches, facing }: Stop): Leg[] {
    const turnings = this.#parts.map(({ after }) => after).filter((at) => at && at < inches);
    const ends = [...turnings, inches].map((at) => this.#at({ inches: at, facing }));
    return ends.map((to, index) => freeLeg(how, ends[index - 1] ?? this.unit, to));
  }
}
