import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { isEngaged } from "../rules/combat/engagement.ts";
import { along, directionTo, distance, turnBetween } from "../rules/geometry/point.ts";
import { BERTH } from "../rules/movement/way.ts";
import { areFriends, isBuilding, isPresent, type Unit } from "../rules/unit/unit.ts";
import { best } from "./evaluation.ts";
import { passageOf, standsIn, type Passage } from "./passage.ts";
import type { Destination } from "./routes.ts";
import { after, halt, ordersOf, stridesFor, type March, type Stage } from "./strides.ts";
import type { Tactics } from "./tactics.ts";
import { shiftFor } from "./wriggle.ts";

/** A unit that the ground cuts off from where it is bound. */
export interface Traveller {
  unit: Unit;
  to: Destination;
}

/** The turns that a passage is put back by for each friend who stands in it. */
const DELAY = 6;

/** Degrees of turning away that put a unit back as much as an inch of stepping aside. */
const TURNING = 5;

/** The board without those friends of a unit who are free to move on. */
function cleared(board: Board, unit: Unit): Board {
  const clear = board.fork();
  for (const friend of board.units()) {
    const isFree = isPresent(friend) && !isBuilding(friend) && !isEngaged(board, friend);
    if (isFree && areFriends(unit, friend)) clear.update(friend.id, { presence: "reserve" });
  }
  return clear;
}

/** Each march that makes these stages or a part of them, the shortest first. */
function* partsOf(board: Board, unit: Unit, stages: readonly Stage[]): Iterable<March> {
  let march = halt(unit);
  yield march;
  for (const { order, end } of stages) {
    const next = after(board, march, stridesFor([order]));
    if (!next) return;
    for (
      let inches = 1;
      order.type === "move" && inches < distance(march.end, next.end);
      inches++
    ) {
      const to = along(march.end, directionTo(march.end, order.to), inches);
      const part = after(board, march, stridesFor([{ ...order, to }]));
      if (part) yield part;
    }
    yield (march = next);
    if (!isMade(next.end, end)) return;
  }
}

function isMade(place: Unit, planned: Unit): boolean {
  return distance(place, planned) < 0.05;
}

/**
 * One step's order of march for the units that have to get past an obstacle. Those who would be
 * past soonest have the right of way, and the others do not halt on ground that those will need.
 */
export class Queue {
  /** In their right of way. */
  #passages: Passage[] = [];
  readonly #marched = new Set<string>();

  /** Gives the units in the order in which they are to move: whoever is in the way goes first. */
  *form(board: Board, travellers: readonly Traveller[], tactics: Tactics): Iterable<Unit> {
    const clear = cleared(board, travellers[0].unit);
    const passages = travellers.map(({ unit, to }) => passageOf(clear, unit, to, tactics));
    const left = new Set(passages.filter(({ now }) => now.length));
    const inTheWay = new Map(
      [...left].map((own) => [own, [...left].filter((it) => it !== own && standsIn(own, it.unit))]),
    );
    const blockers = (own: Passage): Passage[] => inTheWay.get(own)!.filter((it) => left.has(it));
    const order = new Set(passages.filter((it) => !left.has(it)));
    while (left.size) {
      const next = best(left, (it) => -it.turns - DELAY * blockers(it).length, -Infinity)!;
      for (const passage of [...blockers(next), next]) order.add(passage);
      left.delete(next);
      this.#passages.push(next);
    }
    for (const passage of order) {
      yield passage.unit;
      // One that had better things to do keeps no ground for itself.
      if (!this.#marched.has(passage.unit.id)) this.#leave(passage);
    }
  }

  /** A unit's march, which may be to wait. There is none for one that has to find its own way. */
  march(board: Board, unit: Unit): Order[] | undefined {
    const place = this.#passages.findIndex((it) => it.unit.id === unit.id);
    if (place < 0) return undefined;
    if (this.#marched.has(unit.id)) return [];
    this.#marched.add(unit.id);
    const [own, ahead] = [this.#passages[place], this.#passages.slice(0, place)];
    const isClear = (it: Unit): boolean => !ahead.some((other) => standsIn(other, it, 2 * BERTH));
    const whole = after(board, halt(unit), stridesFor(own.now.map(({ order }) => order)));
    const isFree = whole && isMade(whole.end, own.now.at(-1)!.end) && isClear(whole.end);
    const parts = isFree ? [whole] : [...partsOf(board, unit, own.now)];
    const clear = parts.findLast(({ end }) => isClear(end));
    // One that is on their ground already steps off it, or else presses on.
    const ease = (it: Unit): number =>
      isClear(it)
        ? -it.thisTurn.spent - Math.abs(turnBetween(unit.facing, it.facing)) / TURNING
        : -Infinity;
    const aside = !clear && shiftFor(board, unit, ease);
    if (aside) return aside;
    const march = clear ?? parts.at(-1)!;
    const waitsFor = (other: Passage): boolean =>
      own.now.some(({ end }) => standsIn(other, end, 2 * BERTH)) ||
      standsIn(own, board.unit(other.unit.id));
    const isBlocked = !march.stages.length && !(clear && ahead.some(waitsFor));
    own.now = own.now.filter(
      (it, at) => !march.stages[at] || !isMade(march.stages[at].end, it.end),
    );
    if (isBlocked || !(own.now.length + own.next.length)) this.#leave(own);
    return isBlocked ? undefined : ordersOf(march);
  }

  #leave(passage: Passage): void {
    this.#passages = this.#passages.filter((it) => it !== passage);
  }
}
