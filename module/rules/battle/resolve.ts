import { evictGarrisons } from "../building/garrison.ts";
import type { Dice } from "../dice.ts";
import { withHeroes } from "../hero/following.ts";
import { passIdleSteps } from "../turn/sequence.ts";
import { standing, type Unit } from "../unit/unit.ts";
import type { BattleEvent, Refusal } from "./events.ts";
import type { Board, MutableBoard } from "./board.ts";
import { definitionOf, type Order, type UnitOrder } from "./orders.ts";
import { firstOf, hardened, hardRefusal, report, type Play } from "./play.ts";
import type { Changes } from "./state.ts";

export type Outcome =
  { refusal: Refusal } | { refusal?: undefined; events: BattleEvent[]; changes: Changes };

export interface ResolveOptions {
  dice: Dice;
  /** The GM carries the order out in spite of any refusal that is not hard. */
  overrule?: boolean;
  /** Gives the id of a new unit or area. */
  newId?: () => string;
  /** For a fork that is not played beyond this turn: the next one's idle steps are left open. */
  lastTurn?: number;
}

function absenceRefusal(unit: Unit | undefined, type: Order["type"]): Refusal | undefined {
  if (!unit) return hardRefusal(null, "noSuchUnit");
  if (!standing(unit)) return hardRefusal(null, "destroyed", unit);
  if (unit.presence === "present" || definitionOf(type).offTable?.includes(unit.presence))
    return undefined;
  return hardRefusal(null, unit.presence, unit);
}

function objectionsTo(board: Board, order: Order): Iterable<Refusal> {
  if (board.battle.result) return [hardRefusal("turn.victory", "battleOver")];
  const absent = "unit" in order && absenceRefusal(board.find(order.unit), order.type);
  return absent ? [absent] : definitionOf(order.type).objections(board, order);
}

/** Why an order would be refused. It is `hard` if the GM could not overrule the order. */
export function refusalOf(board: Board, order: Order): Refusal | undefined {
  let first: Refusal | undefined;
  for (const objection of objectionsTo(board, order)) {
    if (objection.hard) return first ? hardened(first) : objection;
    first ??= objection;
  }
  return first;
}

/** Quicker than `refusalOf`, as it stops at the first objection. */
export function isLegal(board: Board, order: Order): boolean {
  return !firstOf(objectionsTo(board, order));
}

/** swamp.casting: whether the order would cost its unit the spell that it is preparing. */
export function losesSpell(board: Board, order: UnitOrder): boolean {
  const { moves, plan } = definitionOf(order.type);
  return !!(moves || plan) && !!board.unit(order.unit).pending && isLegal(board, order);
}

function countingIds(board: Board): () => string {
  const { turn } = board.battle;
  let serial = 0;
  const isTaken = (id: string): boolean =>
    Boolean(board.find(id)) || board.areas.some((area) => area.id === id);
  return () => {
    while (isTaken(`${turn}.${++serial}`));
    return `${turn}.${serial}`;
  };
}

/** Every change goes through here. It advances `board`, unless the order is refused. */
export function resolveOrder(board: MutableBoard, order: Order, options: ResolveOptions): Outcome {
  const refusal = refusalOf(board, order);
  if (refusal && (refusal.hard || !options.overrule)) return { refusal };

  const play: Play = {
    board,
    dice: options.dice,
    newId: options.newId ?? countingIds(board),
    events: [],
  };
  if (refusal) report(play, { type: "overruled", refusal });
  withHeroes(play, () => definitionOf(order.type).carryOut(play, order));
  evictGarrisons(play);
  withHeroes(play, () => passIdleSteps(play, order.type === "closeStep", options.lastTurn));
  return { events: play.events, changes: board.takeChanges() };
}
