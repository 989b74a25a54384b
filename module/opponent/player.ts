import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { isLegal } from "../rules/battle/resolve.ts";
import { commandIdOf, type Force } from "../rules/turn/side-commands.ts";
import type { SideId } from "../rules/unit/record.ts";
import { areEnemies, isBuilding, isPresent, type Unit } from "../rules/unit/unit.ts";

/** Orders to try in turn. An empty entry is passed over, and a list is given one after another. */
export type Proposals = Iterable<Order | Order[] | undefined | false>;

/** A way of playing. It proposes orders, best first; those that the rules refuse are dropped. */
export interface Player {
  /** Who moves first, once this side has won the initiative. */
  chooseFirst(board: Board, side: SideId): SideId;
  /** The orders that a unit might be given now. The first legal one is given, and it is asked again. */
  propose(board: Board, unit: Unit): Proposals;
  /** The units in the order that they act in. Each has acted before the next is asked for. */
  inOrder?(view: () => Board, army: readonly Unit[]): Iterable<Unit>;
  /** Thinks a step over, and gives the way to play it with these units. */
  plan?(board: Board, force: Force, army: readonly Unit[]): Player;
  /** The orders that arrange the army as a whole, once each unit has deployed. */
  drawUp?(board: Board, force: Force, army: readonly Unit[]): Order[];
}

/** A bound on one unit's orders in a step, so that no way of playing can go on for ever. */
export const MOST_ORDERS = 5;

export function firstLegal(board: Board, proposals: Proposals): Order[] {
  for (const proposal of proposals) {
    if (!proposal) continue;
    const orders = Array.isArray(proposal) ? proposal : [proposal];
    if (orders.length && isLegal(board, orders[0])) return orders;
  }
  return [];
}

function closingOrder(board: Board, force: Force): Order {
  const fights: Order = { type: "resolveMelees" };
  const proposals = [
    board.battle.step === "melee" && fights,
    { type: "endStep", ...force } as const,
  ];
  // Only an illegal deployment keeps a side from ending its step, and that is the GM's to decide.
  return firstLegal(board, proposals)[0] ?? { type: "endStep", ...force };
}

/**
 * A side's orders for the present step, one at a time. `view` gives the board as the side sees it, and
 * each order must be carried out before the next is asked for. With `command`, only that one is led.
 */
export function* ordersFor(
  view: () => Board,
  side: SideId,
  leader: Player,
  command?: string,
): Generator<Order> {
  const { turn, step } = view().battle;
  const isOver = (): boolean => {
    const { battle } = view();
    return battle.turn !== turn || battle.step !== step || battle.result !== null;
  };
  const force = command === undefined ? { side } : { side, command };
  const units = view()
    .units()
    .filter((unit) => unit.side === side && !isBuilding(unit))
    .filter((unit) => command === undefined || commandIdOf(view().battle, unit) === command);
  const player = leader.plan?.(view(), force, units) ?? leader;
  if (step === "initiative") {
    return yield { type: "chooseFirst", side, first: player.chooseFirst(view(), side) };
  }
  for (const { id } of player.inOrder?.(view, units) ?? units) {
    for (let given = 0; given < MOST_ORDERS; given++) {
      const unit = view().find(id);
      if (!unit || !(isPresent(unit) || unit.presence === "ambush")) break;
      const orders = firstLegal(view(), player.propose(view(), unit));
      if (!orders.length) break;
      for (const order of orders) {
        if (order !== orders[0] && !isLegal(view(), order)) break;
        yield order;
        if (isOver()) return;
      }
    }
  }
  if (step === "deployment" && player.drawUp) {
    const army = units.map(({ id }) => view().find(id)).filter((unit) => !!unit);
    for (const order of player.drawUp(view(), force, army)) if (isLegal(view(), order)) yield order;
  }
  yield closingOrder(view(), force);
}

/** The enemies in plain view, nearest first. */
export function enemiesOf(board: Board, unit: Unit): Unit[] {
  const away = ({ x, y }: Unit): number => (x - unit.x) ** 2 + (y - unit.y) ** 2;
  return board
    .units()
    .filter((other) => areEnemies(unit, other) && isPresent(other))
    .sort((a, b) => away(a) - away(b));
}
