import { batter, ignite } from "../building/assault.ts";
import { evictGarrisons } from "../building/garrison.ts";
import { declareCharge } from "../charge/declare.ts";
import { melee, resolveMelees } from "../combat/fight.ts";
import { fireAtWill, shoot } from "../combat/shooting.ts";
import type { Dice } from "../dice.ts";
import { changeForm } from "../knight/forms.ts";
import { spring } from "../magic/ambush.ts";
import { cast } from "../magic/effects.ts";
import { rally } from "../morale/rally.ts";
import { climb, passBy } from "../movement/flying.ts";
import { hold, manoeuvre } from "../movement/moving.ts";
import { passIdleSteps } from "../turn/sequence.ts";
import { chooseFirst, concede, endStep, resumeStep } from "../turn/side-orders.ts";
import { standing, type Unit } from "../unit/unit.ts";
import type { BattleEvent, Refusal } from "./events.ts";
import type { Board, MutableBoard } from "./board.ts";
import { GAMEMASTER_HANDLERS } from "./gamemaster.ts";
import type { Order, OrderOf } from "./orders.ts";
import { hardRefusal, firstOf, report, type Handler, type Play } from "./play.ts";
import type { Changes } from "./state.ts";

export type Outcome =
  { refusal: Refusal } | { refusal?: undefined; events: BattleEvent[]; changes: Changes };

export interface ResolveOptions {
  dice: Dice;
  /** The GM carries the order out in spite of any refusal that is not hard. */
  overrule?: boolean;
  /** Gives the id of a new unit or area. */
  newId?: () => string;
}

const HANDLERS: { [Type in Order["type"]]: Handler<OrderOf<Type>> } = {
  move: manoeuvre,
  marchRear: manoeuvre,
  wheel: manoeuvre,
  face: manoeuvre,
  reform: manoeuvre,
  withdraw: manoeuvre,
  flee: manoeuvre,
  deploy: manoeuvre,
  enter: manoeuvre,
  leave: manoeuvre,
  hold,
  climb,
  changeForm,
  rally,
  declareCharge,
  melee,
  resolveMelees,
  passBy,
  batter,
  ignite,
  shoot,
  fireAtWill,
  cast,
  spring,
  chooseFirst,
  endStep,
  resumeStep,
  concede,
  ...GAMEMASTER_HANDLERS,
};

/** The orders that a unit can take while it is not on the table. */
const OFF_TABLE: Record<Unit["presence"], readonly Order["type"][]> = {
  present: [],
  ambush: ["spring", "fireAtWill", "addAdjustment", "removeAdjustment"],
  reserve: ["move", "deploy", "wheel", "face", "reform", "addAdjustment", "removeAdjustment"],
  fled: [],
};

function absenceRefusal(unit: Unit | undefined, type: Order["type"]): Refusal | undefined {
  if (!unit) return hardRefusal(null, "noSuchUnit");
  if (!standing(unit)) return hardRefusal(null, "destroyed", unit);
  if (unit.presence === "present" || OFF_TABLE[unit.presence].includes(type)) return undefined;
  return hardRefusal(null, unit.presence, unit);
}

function handlerOf(order: Order): Handler<Order> {
  return HANDLERS[order.type] as Handler<Order>;
}

function objectionsTo(board: Board, order: Order): Iterable<Refusal> {
  if (board.battle.result) return [hardRefusal("turn.victory", "battleOver")];
  const absent = "unit" in order && absenceRefusal(board.find(order.unit), order.type);
  return absent ? [absent] : handlerOf(order).objections(board, order);
}

/** Why an order would be refused. It is `hard` if the GM could not overrule the order. */
export function refusalOf(board: Board, order: Order): Refusal | undefined {
  const first = firstOf(objectionsTo(board, order));
  if (!first || first.hard) return first;
  const hopeless = [...objectionsTo(board, order)].some((objection) => objection.hard);
  return hopeless ? { ...first, hard: true } : first;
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
  handlerOf(order).carryOut(play, order);
  evictGarrisons(play);
  passIdleSteps(play, order.type === "closeStep");
  return { events: play.events, changes: board.takeChanges() };
}
