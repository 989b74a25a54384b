import type { Point } from "../geometry/point.ts";
import type { Placement } from "../geometry/rect.ts";
import type { SideId } from "../unit/record.ts";
import type { Adjustment, Altitude, Formation } from "../unit/status.ts";

/** With `upTo`, the unit goes as far as it may, where the whole way would be refused. */
interface Travel {
  upTo?: boolean;
}

/** Orders that move or reshape a unit. `previewManoeuvre` shows their result and cost. */
export type Manoeuvre = { unit: string } & (
  | ({
      /**
       * Takes the unit's centre to a point, as a drag does: straight or drifting if it lies ahead,
       * by a march to the rear if it lies behind, and otherwise after a wheel.
       * During deployment the unit is simply set down there.
       */
      type: "move";
      to: Point;
      forced?: boolean;
    } & Travel)
  | ({ type: "marchRear"; inches: number } & Travel)
  /** Clockwise, to the unit's right, is positive. */
  | ({ type: "wheel"; degrees: number } & Travel)
  | { type: "face"; turn: "left" | "right" | "about" }
  | { type: "reform"; formation?: Formation; frontage?: number }
  | { type: "withdraw" }
  | { type: "flee"; inches?: number }
  /** Free placing: during deployment, or at any time by the GM's overruling. */
  | ({ type: "deploy" } & Placement)
  | { type: "enter"; target: string }
  | { type: "leave" }
);

export type UnitOrder =
  | Manoeuvre
  | ({ unit: string } & (
      | { type: "declareCharge"; target: string }
      /** The unit stays where it is for the rest of the step. */
      | { type: "hold" }
      | { type: "climb"; altitude: Altitude }
      | { type: "passBy"; target: string }
      | { type: "changeForm" }
      | { type: "rally" }
      /** Resolves the whole fight that the unit is in. */
      | { type: "melee" }
      | { type: "batter"; target: string }
      | { type: "ignite"; target: string }
      | { type: "shoot"; target: string }
      | { type: "fireAtWill"; on: boolean }
      | { type: "cast"; spell: string; points?: Point[]; target?: string }
      | { type: "spring"; facing: number }
    ));

export type SideOrder = { side: SideId } & (
  | { type: "chooseFirst"; first: SideId }
  | { type: "endStep" }
  | { type: "resumeStep" }
  | { type: "concede" }
);

/** Either side may give it. */
export interface ResolveMelees {
  type: "resolveMelees";
}

export type GamemasterOrder =
  /** Closes the step for both sides. */
  | { type: "closeStep" }
  /** Ends the battle now, judged as at the turn limit. */
  | { type: "judge" }
  | ({ unit: string } & (
      | { type: "applyHits"; hits: number; saves: boolean; magic: boolean }
      | { type: "forceCheck"; modifier: number }
      | { type: "frighten"; fear: "awe" | "horror"; modifier: number }
      | { type: "addAdjustment"; adjustment: Adjustment }
      | { type: "removeAdjustment"; index: number }
    ));

export type Order = UnitOrder | SideOrder | ResolveMelees | GamemasterOrder;

export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;

const GAMEMASTER_ORDERS: Record<GamemasterOrder["type"], true> = {
  closeStep: true,
  judge: true,
  applyHits: true,
  forceCheck: true,
  frighten: true,
  addAdjustment: true,
  removeAdjustment: true,
};

export function isGamemasterOrder(order: Order): order is GamemasterOrder {
  return order.type in GAMEMASTER_ORDERS;
}

/** A sheet's rolls with no battle running. They carry what the canvas cannot tell. */
export type FreeOrder =
  | {
      type: "melee";
      figures: number;
      charging: boolean;
      face: "front" | "flank" | "rear";
      target: FreeTarget;
    }
  | {
      type: "shoot";
      figures: number;
      band: "short" | "medium" | "long";
      cover: "none" | "light" | "heavy";
      target: FreeTarget;
    }
  /** `figures` is how many a damage spell covers. */
  | { type: "cast"; spell: string; figures: number; target: FreeTarget }
  | { type: "morale"; triggers: number; inMelee: boolean; modifier: number }
  | { type: "rally" }
  | { type: "changeForm" };

export interface FreeTarget {
  name: string;
  armor: number;
  hits: number;
}
