import * as v from "valibot";
import { LIGHTS } from "../../rules/ability/effect.ts";
import { measure, side, text, whole } from "../../rules/battle/order-fields.ts";
import { COMMAND_COLOURS, EDGES, OBJECTIVE_FIELDS } from "../../rules/battle/state.ts";
import { BATTLE_DEFAULTS } from "../../rules/house-rules/battle-defaults.ts";
import { group } from "../../rules/fields/field.ts";
import { schemaOf } from "../../rules/fields/schema.ts";
import { MOST_OBJECTIVES } from "../../rules/objective/objective.ts";
import { MOST_COMMANDS } from "../../rules/turn/side-commands.ts";
import type { Recruit, SetUp, Terms } from "../set-up.ts";

type Schema<Value> = v.GenericSchema<Value>;

export { text };

const { optional } = v;
const { min, max } = BATTLE_DEFAULTS.turnLimit;
const army = v.object({ name: text, home: v.picklist(EDGES), players: v.array(text) });

export const recruitsSchema: Schema<readonly Recruit[]> = v.array(
  v.object({
    token: text,
    side: v.nullable(side),
    arrives: optional(whole(0, max)),
    facing: optional(measure),
    inside: optional(text),
    joins: optional(text),
  }),
);

const objective = schemaOf(group(OBJECTIVE_FIELDS), { fillsBlanks: true });

const command = v.object({
  id: v.pipe(text, v.nonEmpty()),
  side,
  name: text,
  colour: v.picklist(COMMAND_COLOURS),
  player: text,
  units: v.array(text),
});

const terms = {
  sides: v.object({ a: army, b: army }),
  commands: optional(v.pipe(v.array(command), v.maxLength(MOST_COMMANDS))),
  turnLimit: optional(whole(min, max)),
  firstShock: optional(v.boolean()),
  light: optional(v.picklist(LIGHTS)),
  groundToHold: optional(v.array(text)),
  objectives: optional(v.pipe(v.array(objective), v.maxLength(MOST_OBJECTIVES))),
  captives: optional(v.boolean()),
  zones: optional(v.object({ a: v.array(text), b: v.array(text) })),
};

export const termsSchema: Schema<Terms> = v.object(terms);
export const setUpSchema: Schema<SetUp> = v.object({ ...terms, units: recruitsSchema });
