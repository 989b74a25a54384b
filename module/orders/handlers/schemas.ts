import * as v from "valibot";
import { LIGHTS } from "../../rules/ability/effect.ts";
import { measure, side, text, whole } from "../../rules/battle/order-fields.ts";
import { COMMAND_COLOURS, EDGES, OBJECTIVE_FIELDS } from "../../rules/battle/state.ts";
import { BATTLE_DEFAULTS } from "../../rules/house-rules/battle-defaults.ts";
import { group } from "../../rules/fields/field.ts";
import { schemaOf } from "../../rules/fields/schema.ts";
import { MOST_OBJECTIVES, type GivenObjective } from "../../rules/objective/objective.ts";
import { MOST_COMMANDS } from "../../rules/turn/side-commands.ts";

export { text };

const { optional } = v;
const { min, max } = BATTLE_DEFAULTS.turnLimit;
const list = <Item extends v.GenericSchema>(item: Item, most = Infinity) =>
  v.pipe(v.array(item), v.maxLength(most), v.readonly());
/** `players` are users' ids. */
const army = v.object({ name: text, home: v.picklist(EDGES), players: list(text) });

export const recruitsSchema = list(
  v.object({
    /** A token's id. */
    token: text,
    /** Null for a building that nobody holds. */
    side: v.nullable(side),
    /** The turn in which it arrives; 0 for one that starts on the table. */
    arrives: optional(whole(0, max)),
    /** Degrees; as its token stands, if left out. */
    facing: optional(measure),
    inside: optional(text),
    joins: optional(text),
  }),
);

const objective: v.GenericSchema<GivenObjective> = schemaOf(group(OBJECTIVE_FIELDS), {
  fillsBlanks: true,
});

const command = v.object({
  id: v.pipe(text, v.nonEmpty()),
  side,
  name: text,
  colour: v.picklist(COMMAND_COLOURS),
  player: text,
  /** Tokens' ids. */
  units: list(text),
});

/** Ground and zones are named by Regions' ids, and an objective's unit by a token's. */
const terms = {
  sides: v.object({ a: army, b: army }),
  commands: optional(list(command, MOST_COMMANDS)),
  turnLimit: optional(whole(min, max)),
  firstShock: optional(v.boolean()),
  light: optional(v.picklist(LIGHTS)),
  groundToHold: optional(list(text)),
  objectives: optional(list(objective, MOST_OBJECTIVES)),
  captives: optional(v.boolean()),
  zones: optional(v.object({ a: list(text), b: list(text) })),
};

export const termsSchema = v.object(terms);
export const setUpSchema = v.object({ ...terms, units: recruitsSchema });

export type Terms = v.InferOutput<typeof termsSchema>;
export type SetUp = v.InferOutput<typeof setUpSchema>;
export type Recruit = SetUp["units"][number];
export type GivenCommand = v.InferOutput<typeof command>;
