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
import type { Field } from "./field.ts";
import { GAMEMASTER_HANDLERS } from "./gamemaster.ts";
import type { Order, OrderOf } from "./orders.ts";
import { firm, firstOf, report, type Handler, type Play } from "./play.ts";
import type { Changes } from "./state.ts";

export type Outcome =
  { refusal: Refusal } | { refusal?: undefined; events: BattleEvent[]; changes: Changes };

export interface Means {
  dice: Dice;
  /** The GM carries the order out in spite of any refusal that is not firm. */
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
  if (!unit) return firm(null, "noSuchUnit");
  if (!standing(unit)) return firm(null, "destroyed", unit);
  if (unit.presence === "present" || OFF_TABLE[unit.presence].includes(type)) return undefined;
  return firm(null, unit.presence, unit);
}

function handlerOf(order: Order): Handler<Order> {
  return HANDLERS[order.type] as Handler<Order>;
}

function objectionsTo(field: Field, order: Order): Iterable<Refusal> {
  if (field.battle.result) return [firm("turn.victory", "battleOver")];
  const absent = "unit" in order && absenceRefusal(field.find(order.unit), order.type);
  return absent ? [absent] : handlerOf(order).objections(field, order);
}

/** Why an order would be refused. It is `firm` if the GM could not overrule the order. */
export function refusalOf(field: Field, order: Order): Refusal | undefined {
  const first = firstOf(objectionsTo(field, order));
  if (!first || first.firm) return first;
  const hopeless = [...objectionsTo(field, order)].some((objection) => objection.firm);
  return hopeless ? { ...first, firm: true } : first;
}

function countingIds(field: Field): () => string {
  const { turn } = field.battle;
  let serial = 0;
  const isTaken = (id: string): boolean =>
    Boolean(field.find(id)) || field.areas.some((area) => area.id === id);
  return () => {
    while (isTaken(`${turn}.${++serial}`));
    return `${turn}.${serial}`;
  };
}

/** The one road for every change. It advances `field`, unless the order is refused. */
export function resolveOrder(field: Field, order: Order, means: Means): Outcome {
  const refusal = refusalOf(field, order);
  if (refusal && (refusal.firm || !means.overrule)) return { refusal };

  const play: Play = {
    field,
    dice: means.dice,
    newId: means.newId ?? countingIds(field),
    events: [],
  };
  if (refusal) report(play, { type: "overruled", refusal });
  handlerOf(order).carryOut(play, order);
  evictGarrisons(play);
  passIdleSteps(play, order.type === "closeStep");
  return { events: play.events, changes: field.takeChanges() };
}
