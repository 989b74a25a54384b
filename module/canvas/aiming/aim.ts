import type { Refusal } from "../../rules/battle/events.ts";
import type { UnitOrder } from "../../rules/battle/orders.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { MovePlan } from "../../rules/movement/route.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import type { Situation } from "../viewed-battle.ts";

/** A place on the table, reached by the mouse or by the keys. */
export interface Pointer extends Point {
  /** Shift is down: take the place exactly, with no snapping and no stopping short. */
  exact?: boolean;
}

export type GhostPlan = Pick<MovePlan, "end" | "legs" | "cost" | "left" | "contact" | "losesSpell">;

/** The ghost of a unit that simply appears. */
export function standingAt(end: Unit): GhostPlan {
  return { end, legs: [], cost: 0, left: 0, contact: null, losesSpell: false };
}

/** What a click would do now. */
export interface Preview {
  order?: UnitOrder;
  /** The click only marks this place for a spell; more is to be pointed. */
  lays?: Point;
  refusal?: Refusal;
  /** Drawn as a ghost, with its path and cost. */
  plan?: GhostPlan;
  /** The outlines of whatever else it acts on, which the tip must leave in view. */
  reaches?: Point[][];
  title?: string;
  details?: (string | HTMLElement)[];
  warning?: string;
  draw?(pen: PIXI.Graphics): void;
}

/** How one command is pointed. It is made anew whenever the battle changes. */
export interface Aim {
  /** `MAZTICA.Canvas.Hint.<hint>` */
  hint: "place" | "mark" | "turn" | "frontage" | "target" | "squares" | "hide" | "confirm";
  /** The places that Tab goes through. Aiming starts at the first. */
  stops: Point[];
  /** The units that it may be aimed at, if it is aimed at one. */
  targets?: Unit[];
  preview(pointer: Pointer): Preview;
  /** Where an arrow key takes the pointer, if not simply that way. */
  nudge?(pointer: Point, arrow: Point): Point;
}

export interface AimContext extends Situation {
  /** The formation, or the spell's id. */
  choice?: string;
  /** The places marked so far. */
  laid: Point[];
}
