import * as v from "valibot";
import type { FreeOrder, Order } from "../../rules/battle/orders.ts";
import { EDGES } from "../../rules/battle/state.ts";
import { BATTLE_DEFAULTS } from "../../rules/house-rules/battle-defaults.ts";
import { LIMITS } from "../../rules/unit/profile.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { ADJUSTED_STATS, ALTITUDES, FORMATIONS } from "../../rules/unit/status.ts";
import type { Recruit, SetUp, Terms } from "../set-up.ts";

type Schema<Value> = v.GenericSchema<Value>;

function between(min: number, max: number): Schema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

function whole(min: number, max: number): Schema<number> {
  return v.pipe(between(min, max), v.integer());
}

function order<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return v.object({ type: v.literal(type), ...entries });
}

export const text: Schema<string> = v.pipe(v.string(), v.maxLength(500));

const { optional } = v;
const { figures, hits, armor } = LIMITS;
const measure = between(-10_000, 10_000);
const length = between(0, 10_000);
const modifier = whole(-99, 99);
const point = v.object({ x: measure, y: measure });
const side = v.picklist(SIDE_IDS);
const unit = text;
const target = text;
const upTo = optional(v.boolean());

const adjustment = v.object({
  name: text,
  stat: v.picklist(ADJUSTED_STATS),
  value: between(-99, 99),
  turns: v.nullable(whole(1, 999)),
});

const ORDERS = {
  move: { unit, to: point, forced: optional(v.boolean()), upTo },
  marchRear: { unit, inches: length, upTo },
  wheel: { unit, degrees: between(-360, 360), upTo },
  face: { unit, turn: v.picklist(["left", "right", "about"]) },
  reform: {
    unit,
    formation: optional(v.picklist(FORMATIONS)),
    frontage: optional(whole(1, figures.max)),
  },
  withdraw: { unit },
  flee: { unit, inches: optional(length) },
  deploy: { unit, x: measure, y: measure, facing: measure },
  enter: { unit, target },
  leave: { unit },
  declareCharge: { unit, target },
  hold: { unit },
  climb: { unit, altitude: v.picklist(ALTITUDES) },
  passBy: { unit, target },
  changeForm: { unit },
  rally: { unit },
  melee: { unit },
  batter: { unit, target },
  ignite: { unit, target },
  shoot: { unit, target },
  fireAtWill: { unit, on: v.boolean() },
  cast: {
    unit,
    spell: text,
    points: optional(v.pipe(v.array(point), v.maxLength(hits.max))),
    target: optional(target),
  },
  spring: { unit, facing: measure },
  chooseFirst: { side, first: side },
  endStep: { side },
  resumeStep: { side },
  concede: { side },
  resolveMelees: {},
  closeStep: {},
  judge: {},
  applyHits: { unit, hits: whole(0, 9999), saves: v.boolean(), magic: v.boolean() },
  forceCheck: { unit, modifier },
  frighten: { unit, fear: v.picklist(["awe", "horror"]), modifier },
  addAdjustment: { unit, adjustment },
  removeAdjustment: { unit, index: whole(0, 9999) },
} satisfies { [Type in Order["type"]]: FieldsOf<Extract<Order, { type: Type }>> };

const freeTarget = v.object({
  name: text,
  armor: whole(armor.min, armor.max),
  hits: whole(hits.min, hits.max),
});
const attackers = { figures: whole(1, figures.max), target: freeTarget };

const FREE_ORDERS = {
  melee: { ...attackers, charging: v.boolean(), face: v.picklist(["front", "flank", "rear"]) },
  shoot: {
    ...attackers,
    band: v.picklist(["short", "medium", "long"]),
    cover: v.picklist(["none", "light", "heavy"]),
  },
  cast: { ...attackers, spell: text },
  morale: { triggers: whole(0, 99), inMelee: v.boolean(), modifier },
  rally: {},
  changeForm: {},
} satisfies { [Type in FreeOrder["type"]]: FieldsOf<Extract<FreeOrder, { type: Type }>> };

/** The compiler holds each shape to its type, so a new order or field cannot be forgotten here. */
type FieldsOf<Data> = { [Key in Exclude<keyof Data, "type">]: Schema<Data[Key]> };

function oneOf<Value>(types: Record<string, v.ObjectEntries>): Schema<Value> {
  const schemas = Object.entries(types).map(([type, entries]) => order(type, entries));
  return v.variant("type", schemas) as Schema<unknown> as Schema<Value>;
}

export const orderSchema = oneOf<Order>(ORDERS);
export const freeOrderSchema = oneOf<FreeOrder>(FREE_ORDERS);

const { min, max } = BATTLE_DEFAULTS.turnLimit;
const army = v.object({ name: text, home: v.picklist(EDGES), players: v.array(text) });

export const recruitsSchema: Schema<readonly Recruit[]> = v.array(
  v.object({
    token: text,
    side: v.nullable(side),
    arrives: optional(whole(0, max)),
    facing: optional(measure),
  }),
);

const terms = {
  sides: v.object({ a: army, b: army }),
  turnLimit: optional(whole(min, max)),
  firstShock: optional(v.boolean()),
  groundToHold: optional(v.array(text)),
  zones: optional(v.object({ a: v.array(text), b: v.array(text) })),
};

export const termsSchema: Schema<Terms> = v.object(terms);
export const setUpSchema: Schema<SetUp> = v.object({ ...terms, units: recruitsSchema });
