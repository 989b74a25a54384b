import type { Board } from "../rules/battle/board.ts";
import { definitionOf, type Order } from "../rules/battle/orders.ts";
import { isLegal } from "../rules/battle/resolve.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { isHero } from "../rules/unit/profile.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { asPlanned, type Gambit } from "./gambits.ts";
import { firstLegal, type Player } from "./player.ts";

/** What a unit did when it was asked for orders, from where, and where the first of them took it. */
interface Cue {
  from: Point;
  orders: Order[];
  to: Point;
}

/** Each unit's cues by its id, in the order in which the units acted. */
type Parts = ReadonlyMap<string, readonly Cue[]>;

/** Inches by which a unit may miss its place, as its losses to standing fire shift its centre. */
const LATITUDE = 0.6;

function placeAfter(board: Board, unit: Unit, [order]: readonly Order[]): Point {
  return (order && definitionOf(order.type).plan?.(board, order as never).end) ?? unit;
}

function stillHolds(board: Board, unit: Unit, { from, orders, to }: Cue): boolean {
  // A hero goes by what the troops have done.
  if (isHero(unit.profile) || distance(unit, from) > LATITUDE) return false;
  if (orders.length && !isLegal(board, orders[0])) return false;
  return distance(placeAfter(board, unit, orders), to) <= LATITUDE;
}

/**
 * A side's step as it was first played. It is played again with no thought, but for a unit that can
 * no longer do as it did. So a search pays for planning only the units that it changes.
 */
export class Script {
  #parts: Parts | undefined;

  /** A `draft` is another script's parts, which this one follows where it can when it is first played. */
  constructor(
    readonly planner: Player,
    readonly gambits: ReadonlyMap<string, Gambit> = new Map(),
    readonly draft?: Parts,
  ) {}

  /** Some units are to play their parts anew, by a gambit. This script must have been played. */
  withGambit(units: readonly Unit[], gambit: Gambit): Script {
    const blank = units.map(({ id }) => [id, []] as const);
    const gambits = new Map([...this.gambits, ...units.map(({ id }) => [id, gambit] as const)]);
    const draft = new Map([...(gambit.leads ? blank : []), ...this.#parts!, ...blank]);
    return new Script(this.planner, gambits, draft);
  }

  withoutGambit(unit: Unit): Script {
    return this.gambits.has(unit.id) ? this.withGambit([unit], asPlanned) : this;
  }

  get player(): Player {
    return { ...this.planner, plan: (...step) => this.#replay(...step) };
  }

  #replay(...step: Parameters<NonNullable<Player["plan"]>>): Player {
    const known = this.#parts ?? this.draft;
    const planner = (!known && this.planner.plan?.(...step)) || this.planner;
    const played = new Map<string, Cue[]>();
    this.#parts ??= played;
    const ids = [...(known?.keys() ?? [])];
    const cueFor = (board: Board, unit: Unit): Cue => {
      const gambit = this.gambits.get(unit.id);
      const proposals = gambit?.propose(board, unit, planner) ?? planner.propose(board, unit);
      const orders = firstLegal(board, proposals);
      return { from: unit, orders, to: placeAfter(board, unit, orders) };
    };
    return {
      ...planner,
      inOrder: known
        ? (_, army) => army.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
        : planner.inOrder,
      propose(board, unit) {
        const part = played.get(unit.id) ?? [];
        const cue = known?.get(unit.id)?.[part.length];
        const isOnCue = cue && part.every((it, at) => it === known!.get(unit.id)![at]);
        played.set(unit.id, [
          ...part,
          isOnCue && stillHolds(board, unit, cue) ? cue : cueFor(board, unit),
        ]);
        return [played.get(unit.id)!.at(-1)!.orders];
      },
    };
  }
}
