import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder } from "../rules/battle/resolve.ts";
import { overlap } from "../rules/geometry/contact.ts";
import { distance, heading } from "../rules/geometry/point.ts";
import { offsetOf } from "../rules/geometry/rect.ts";
import { homeFacing } from "../rules/movement/home.ts";
import { movedBy, placementOf } from "../rules/movement/leg.ts";
import { inNearestRoom, obstaclesNear } from "../rules/movement/room.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import { isInZone } from "../rules/turn/deployment-zone.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { isPresent, type Unit } from "../rules/unit/unit.ts";
import { countWork } from "../rules/work.ts";
import { areAbreast, asideOf } from "./deployment.ts";
import { holdsPost, isWard } from "./objectives.ts";
import { enemiesOf } from "./player.ts";

/** Where each of an army's troops is to stand as the battle opens. */
export type BattleLine = readonly Unit[];

/** Inches within which a unit seeks room to wait in, while another takes its place. */
const ASIDE = 16;

/** Inches by which a unit may stand before or behind its place. */
export const STEP_UP = 1.3;
export const HANG_BACK = 3.2;

/** The troops that may stand anywhere in their zone, in their order across the table. */
export function battleLineOf(board: Board, army: readonly Unit[]): BattleLine {
  const isFree = (unit: Unit): boolean => {
    if (!isPresent(unit) || !isTroop(unit.profile) || !isInZone(board, unit)) return false;
    const [enemy] = enemiesOf(board, unit);
    if (!enemy || unit.inside || holdsPost(board, unit, enemy)) return false;
    return !isWard(board, unit) && !exitsOf(board.battle, unit).length;
  };
  return army.filter(isFree).sort((a, b) => asideOf(board, a) - asideOf(board, b));
}

/** The unit so many inches further from home. */
export function stepped(board: Board, unit: Unit, inches: number): Unit {
  return movedBy(unit, heading(homeFacing(board, unit)), -inches);
}

/** Two units of one rank change places, and those between them make up for their unlike widths. */
function exchanged(board: Board, line: BattleLine, pair: readonly Unit[]): BattleLine {
  const aside = (unit: Unit): number => asideOf(board, unit);
  const [near, far] = pair.toSorted((a, b) => aside(a) - aside(b));
  if (!areAbreast(near, far)) return line;
  const across = aside(far) - aside(near);
  const wider = footprint(far).width - footprint(near).width;
  const way = heading(homeFacing(board, near) + 90);
  return line.map((unit) => {
    if (unit === near) return movedBy(unit, way, wider / 2 + across);
    if (unit === far) return movedBy(unit, way, wider / 2 - across);
    const isBetween = aside(unit) > aside(near) && aside(unit) < aside(far);
    return isBetween && areAbreast(near, unit) ? movedBy(unit, way, wider) : unit;
  });
}

type Rearrangement = (line: BattleLine) => BattleLine;

/** For a line of so many units, each way for two of them to change places. */
export function* exchanges(board: Board, count: number): Iterable<Rearrangement> {
  for (let apart = count - 1; apart > 0; apart--) {
    for (let at = 0; at + apart < count; at++)
      yield (line) => exchanged(board, line, [line[at], line[at + apart]]);
  }
}

/** The exchanges, and then each unit a little back or forward. */
export function* rearrangements(board: Board, count: number): Iterable<Rearrangement> {
  yield* exchanges(board, count);
  for (const inches of [-HANG_BACK, HANG_BACK, STEP_UP]) {
    for (let at = 0; at < count; at++)
      yield (line) => line.with(at, stepped(board, line[at], inches));
  }
}

/** The orders that draw a line up, if there is room for it. Whoever is in the way steps aside first. */
export function ordersToForm(board: Board, line: BattleLine): Order[] | undefined {
  const fork = board.fork();
  const orders: Order[] = [];
  const give = (place: Unit | undefined): boolean => {
    if (!place) return false;
    const order: Order = { type: "deploy", unit: place.id, ...placementOf(place) };
    orders.push(order);
    countWork("order");
    return !resolveOrder(fork, order, { dice: () => [] }).refusal;
  };
  const covers = (place: Unit, other: Unit): boolean => overlap(footprint(place), footprint(other));
  const inTheWay = (place: Unit): Unit[] =>
    obstaclesNear(fork, place, 0).filter((other) => covers(place, other));
  const left = line.filter((place) => distance(place, board.unit(place.id)) > 0.01);
  if (left.some((place) => !isInZone(board, place))) return undefined;
  while (left.length) {
    const place = left.sort((a, b) => inTheWay(a).length - inTheWay(b).length).shift()!;
    for (const other of inTheWay(place)) {
      const mayGo = isHero(other.profile) || left.some(({ id }) => id === other.id);
      // A hero stays where he steps to, so that is never further forward.
      const isAside = (it: Unit): boolean =>
        !covers(place, it) &&
        isInZone(board, it) &&
        (!isHero(it.profile) || offsetOf(footprint(other), it).forward < 0.01);
      if (!mayGo || !give(inNearestRoom(fork, other, ASIDE, isAside))) return undefined;
    }
    if (!give(place)) return undefined;
  }
  return orders;
}
