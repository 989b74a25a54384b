import * as v from "valibot";
import { ABILITY_FIELDS } from "../ability/effect.ts";
import { orderSchema } from "../battle/orders.ts";
import { AREA_KINDS, BATTLE_FIELDS, TERRAINS } from "../battle/state.ts";
import {
  choice,
  count,
  decimal,
  group,
  list,
  mapFields,
  nullable,
  text,
  whole,
  type Fields,
} from "../fields/field.ts";
import { schemaOf } from "../fields/schema.ts";
import { SETTINGS, type SettingKey } from "../house-rules/house-rules.ts";
import { fitsSetting } from "../house-rules/validity.ts";
import { SPELL_FIELDS } from "../magic/spell.ts";
import { KIND_FIELDS } from "../terrain/kinds.ts";
import { PROFILE_FIELDS, UNIT_KINDS } from "../unit/profile.ts";
import { RECORD_FIELDS } from "../unit/record.ts";
import { STATUS_FIELDS } from "../unit/status.ts";
import { LOG_FORMAT } from "./log.ts";

/** Inches. No table is near this size, and drawing one that was would stall the page. */
const FARTHEST = 10_000;

const place = decimal(0, { min: -FARTHEST, max: FARTHEST });
const length = decimal(0, { min: 0, max: FARTHEST });
const POINT = { x: place, y: place };
const NAMED = { id: text, name: text };

/** A profile from a scenario file keeps its roster's other cells, such as its notes. */
function entriesOf(fields: Fields): Record<string, v.GenericSchema> {
  return mapFields(fields, (field) => schemaOf(field, { allowsUnknown: true }));
}

export const unitSchema = v.object(
  entriesOf({
    ...NAMED,
    ...POINT,
    facing: decimal(),
    ...STATUS_FIELDS,
    ...RECORD_FIELDS,
    profile: group({
      kind: choice(UNIT_KINDS),
      ...PROFILE_FIELDS,
      spells: list(group({ ...NAMED, ...SPELL_FIELDS })),
      abilities: list(group({ ...NAMED, ...ABILITY_FIELDS })),
    }),
  }),
);

const ground = v.object({
  ...entriesOf({ ...NAMED, terrain: nullable(choice(TERRAINS)), rings: list(list(group(POINT))) }),
  own: v.optional(v.partial(v.object(entriesOf(KIND_FIELDS)))),
});

const shape = v.variant("type", [
  v.object({ type: v.literal("circle"), ...entriesOf({ ...POINT, radius: length }) }),
  v.object({ type: v.literal("polygon"), ...entriesOf({ points: list(group(POINT)) }) }),
]);

const area = v.object({
  ...entriesOf({
    ...NAMED,
    kind: choice(AREA_KINDS),
    growth: length,
    growthTurns: count,
    until: nullable(whole()),
  }),
  terrain: v.nullish(v.picklist(TERRAINS)),
  shapes: v.array(shape),
});

const settings = (Object.keys(SETTINGS) as SettingKey[]).map((key) => [
  key,
  v.custom((value) => fitsSetting(key, value)),
]);

const state = v.object({
  battle: schemaOf(group(BATTLE_FIELDS)),
  rules: v.object(Object.fromEntries(settings)),
  table: schemaOf(group({ ...POINT, facing: decimal(), width: length, depth: length })),
  ground: v.array(ground),
  areas: v.array(area),
  units: v.array(unitSchema),
});

const snapshot = v.object({
  snapshot: v.partial(
    v.object({
      ...state.entries,
      units: v.array(v.object({ ...v.partial(unitSchema).entries, id: v.string() })),
      unitIds: v.array(v.string()),
    }),
  ),
});

const played = v.object({ order: orderSchema, dice: v.optional(v.array(v.number())) });

/** The shape of a log from outside. Whether its entries fit the battle, only a replay can tell. */
export const logSchema = v.object({
  format: v.pipe(v.number(), v.maxValue(LOG_FORMAT, "A newer release wrote it")),
  opening: state,
  entries: v.array(v.lazy((entry) => (Object(entry).snapshot ? snapshot : played))),
});
