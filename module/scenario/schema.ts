import * as v from "valibot";
import { LIGHTS } from "../rules/ability/effect.ts";
import { between, whole } from "../rules/battle/order-fields.ts";
import { COMMAND_COLOURS, OBJECTIVE_FIELDS, EDGES, TERRAINS } from "../rules/battle/state.ts";
import { group, mapFields, nullable, type Values } from "../rules/fields/field.ts";
import { schemaOf } from "../rules/fields/schema.ts";
import { BATTLE_DEFAULTS } from "../rules/house-rules/battle-defaults.ts";
import { KIND_FIELDS } from "../rules/terrain/kinds.ts";
import {
  MOST_OBJECTIVES,
  OBJECTIVE_KEYS,
  type ObjectiveKind,
} from "../rules/objective/objective.ts";
import { MOST_COMMANDS } from "../rules/turn/side-commands.ts";
import { LIMITS } from "../rules/unit/profile.ts";
import { SIDE_IDS } from "../rules/unit/record.ts";
import { FORMATIONS, FORMS } from "../rules/unit/status.ts";
import { MOST_COLUMNS } from "../spreadsheets/limits.ts";
import { CONDITION_FIELDS, TROOP_FIELDS } from "./troop-fields.ts";

/** Raise it when a release writes something that earlier ones would misread. */
export const SCENARIO_FORMAT = 1;

export const MOST = { megabytes: 1, units: 1000, ground: 200, corners: 5000, inches: 1000 };

const { nullish } = v;

/** The length is checked before the items, so that a huge list is refused at once. */
function list<Item extends v.GenericSchema>(item: Item, min: number, max: number) {
  const sized = v.pipe(v.array(v.any()), v.minLength(min), v.maxLength(max));
  return v.pipe(sized, v.array(item));
}

export function isMapping(input: unknown): input is object {
  return typeof input === "object" && input !== null && !Array.isArray(input);
}

function mapping<Item extends v.GenericSchema>(item: Item, max: number) {
  type Given = Record<string, v.InferInput<Item>>;
  const sized = v.pipe(v.custom<Given>(isMapping), v.maxEntries(max));
  return v.pipe(sized, v.record(v.string(), item));
}

/** YAML reads a name such as 1519 as a number. */
function words(longest: number) {
  const typed = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
  return v.pipe(typed, v.trim(), v.nonEmpty(), v.maxLength(longest));
}

/** One text for every language, or a text for each. */
function text(longest: number) {
  const plain = v.pipe(
    words(longest),
    v.transform((en) => ({ en, cn: en })),
  );
  const localized = v.pipe(
    v.strictObject({ en: nullish(words(longest)), cn: nullish(words(longest)) }),
    v.check(({ en, cn }) => Boolean(en ?? cn)),
    v.transform(({ en, cn }) => ({ en: en ?? cn ?? "", cn: cn ?? en ?? "" })),
  );
  return v.lazy((input) => (isMapping(input) ? localized : plain));
}

const name = text(200);
const prose = text(10_000);
const id = words(100);
const inches = between(-MOST.inches, MOST.inches);
const length = between(1, MOST.inches);
const facing = between(-360, 360);
const place = v.strictTuple([inches, inches]);
const sideId = v.picklist(SIDE_IDS);
const side = v.strictObject({ name, home: v.picklist(EDGES) });
const figures = whole(1, LIMITS.figures.max);
const turns = BATTLE_DEFAULTS.turnLimit;

const corners = list(place, 3, MOST.corners);

const ground = v.strictObject({
  name: nullish(name),
  terrain: nullish(v.picklist(TERRAINS)),
  own: nullish(schemaOf(group(mapFields(KIND_FIELDS, nullable)))),
  hold: nullish(v.boolean(), false),
  zone: nullish(v.picklist([...SIDE_IDS, "both"])),
  outline: nullish(corners),
  rings: nullish(list(corners, 1, MOST.ground)),
});

const cell = v.union([v.string(), v.number(), v.boolean()]);

const command = v.strictObject({
  side: sideId,
  name: nullish(name),
  colour: nullish(v.picklist(COMMAND_COLOURS)),
  player: nullish(id),
});

const troopKeys = mapFields(TROOP_FIELDS, (it) =>
  v.optional(schemaOf(it, { fillsBlanks: true }), it.blank),
);
type OwnTroop = Values<typeof TROOP_FIELDS> & { name: v.InferOutput<typeof name> };
const troop = v.strictObject({ ...troopKeys, name }) as unknown as v.GenericSchema<
  object,
  OwnTroop
>;

const unit = v.strictObject({
  id: nullish(id),
  troop: nullish(id),
  roster: nullish(mapping(nullish(v.union([...cell.options, v.array(cell)])), MOST_COLUMNS)),
  at: place,
  side: nullish(sideId),
  command: nullish(id),
  inside: nullish(id),
  joins: nullish(id),
  facing: nullish(facing),
  name: nullish(name),
  figures: nullish(figures),
  frontage: nullish(figures),
  formation: nullish(v.picklist(FORMATIONS)),
  form: nullish(v.picklist(FORMS)),
  arrives: nullish(whole(0, turns.max), 0),
  status: nullish(schemaOf(group(CONDITION_FIELDS), { fillsBlanks: true })),
});

const objective = v.strictObject({
  kind: v.picklist(Object.keys(OBJECTIVE_KEYS) as ObjectiveKind[]),
  side: nullish(sideId),
  score: nullish(schemaOf(OBJECTIVE_FIELDS.score)),
  wins: nullish(v.boolean()),
  ground: nullish(id),
  unit: nullish(id),
  edge: nullish(v.picklist(EDGES)),
  share: nullish(schemaOf(OBJECTIVE_FIELDS.share)),
});

const field = v.strictObject({ at: place, size: v.strictTuple([length, length]), facing });

const scenery = v.strictObject({
  compass: nullish(place),
  roads: nullish(list(list(place, 2, MOST.corners), 0, MOST.ground), []),
  fields: nullish(list(field, 0, MOST.ground), []),
});

/** A scenario file, as `docs/scenario-files.md` describes it. */
export const scenarioSchema = v.strictObject({
  format: nullish(whole(1, SCENARIO_FORMAT)),
  key: nullish(id),
  name: nullish(name),
  summary: nullish(prose),
  table: v.strictObject({ width: length, depth: length }),
  turnLimit: nullish(whole(turns.min, turns.max), turns.initial),
  firstShock: nullish(v.boolean(), false),
  light: nullish(v.picklist(LIGHTS), "day"),
  captives: nullish(v.boolean(), false),
  objectives: nullish(list(objective, 0, MOST_OBJECTIVES), []),
  teaches: nullish(v.boolean(), false),
  sides: v.strictObject({ a: side, b: side }),
  commands: nullish(mapping(command, MOST_COMMANDS), {}),
  troops: nullish(mapping(troop, MOST.units), {}),
  briefing: nullish(
    v.strictObject({ story: nullish(prose), a: nullish(prose), b: nullish(prose) }),
  ),
  ground: nullish(mapping(ground, MOST.ground), {}),
  scenery: nullish(scenery, {}),
  picture: nullish(words(2000)),
  units: list(unit, 0, MOST.units),
});

/** A file whose keys are checked, with its defaults filled in. */
export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type ScenarioUnit = Scenario["units"][number];
