import type { Refusal } from "../../rules/battle/events.ts";
import type { UnitOrder } from "../../rules/battle/orders.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { MovePlan } from "../../rules/movement/manoeuvres.ts";
import type { Situation } from "../viewed-battle.ts";

/** A place on the table, reached by the mouse or by the keys. */
export interface Pointer extends Point {
  /** Shift is down: take the place exactly, with no snapping and no stopping short. */
  exact?: boolean;
}

/** What a click would do now. */
export interface Preview {
  order?: UnitOrder;
  /** The click only lays this square of a spell; more are to come. */
  lays?: Point;
  refusal?: Refusal;
  /** Drawn as a ghost, with its path and cost. */
  plan?: MovePlan;
  title?: string;
  details?: (string | HTMLElement)[];
  warning?: string;
  draw?(pen: PIXI.Graphics): void;
}

/** How one command is pointed. It is made anew whenever the battle changes. */
export interface Aim {
  /** `MAZTICA.Canvas.Hint.<hint>` */
  hint: "place" | "turn" | "frontage" | "target" | "squares" | "confirm";
  /** The places that Tab goes through. Aiming starts at the first. */
  stops: Point[];
  preview(pointer: Pointer): Preview;
  /** Where an arrow key takes the pointer, if not simply that way. */
  nudge?(pointer: Point, arrow: Point): Point;
}

export interface AimContext extends Situation {
  /** The formation, or the spell's id. */
  choice?: string;
  /** The squares laid so far. */
  laid: Point[];
}
