import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardened, hardRefusal, refusal, rounded } from "../battle/play.ts";
import { EPSILON } from "../geometry/point.ts";
import type { Unit } from "../unit/unit.ts";
import { moveLeft } from "./allowance.ts";
import type { Leg } from "./leg.ts";

/** Where a manoeuvre would take a unit, and at what cost. */
export interface MovePlan {
  end: Unit;
  legs: Leg[];
  cost: number;
  /** Of the allowance, afterwards. */
  left: number;
  /** The enemy that stops it. */
  contact: string | null;
  refusal?: Refusal;
  /** Every objection, of which `refusal` is the first. */
  refusals: Refusal[];
  /** It has wheeled for free or force-marched, and so must stay 3" from enemies. */
  keepsAway: boolean;
  losesSpell: boolean;
  /** It marches off its home edge, and out of the battle. */
  leaves: boolean;
}

/** A manoeuvre being planned, leg by leg. It changes nothing on the board. */
export class Route {
  readonly legs: Leg[] = [];
  readonly refusals: Refusal[] = [];
  end: Unit;
  cost = 0;
  contact: string | null = null;
  keepsAway: boolean;
  leaves: boolean = false;
  /** What cut the route short, if it goes only as far as it may. */
  cutBy: Refusal | undefined;

  constructor(
    readonly board: Board,
    readonly start: Unit,
    /** Stop at an obstacle or at the end of the allowance, rather than be refused. */
    readonly upTo: boolean = false,
    readonly budget: number = moveLeft(board, start),
  ) {
    this.end = start;
    this.keepsAway = start.thisTurn.keepsAway;
  }

  get left(): number {
    return Math.max(0, this.budget - this.cost);
  }

  get stopped(): boolean {
    return this.contact !== null || this.leaves || this.cutBy !== undefined;
  }

  add(leg: Leg): void {
    this.legs.push(leg);
    this.end = leg.to;
    this.cost += leg.cost;
  }

  object(objection: Refusal | undefined): void {
    if (objection) this.refusals.push(objection);
  }

  /** Meets an obstacle, and says whether the route stops at it. */
  meet(obstacle: Refusal): boolean {
    if (this.upTo) this.cutBy ??= obstacle;
    else this.object(obstacle);
    return this.upTo;
  }

  plan(): MovePlan {
    const { start, end, legs, cost, left, contact, keepsAway, leaves } = this;
    const refusals = [...this.refusals];
    if (cost > this.budget + 100 * EPSILON) {
      const values = { cost: rounded(cost), left: rounded(this.budget) };
      refusals.push(refusal("move.allowance", "tooFar", start, { values }));
    }
    if (!legs.length && !leaves) {
      refusals.push(this.cutBy ? hardened(this.cutBy) : hardRefusal(null, "noChange", start));
    }
    const losesSpell = start.pending !== null;
    return {
      end,
      legs,
      cost,
      left,
      contact,
      refusal: refusals[0],
      refusals,
      keepsAway,
      losesSpell,
      leaves,
    };
  }
}
