import * as v from "valibot";
import { ABILITY_FIELDS, LIGHTS } from "../ability/effect.ts";
import { group, list, text as textField } from "../fields/field.ts";
import { schemaOf } from "../fields/schema.ts";
import { LIMITS, TRAITS } from "../unit/profile.ts";
import { text, whole } from "./order-fields.ts";

const { figures, hits, armor } = LIMITS;
const target = v.object({
  name: text,
  armor: whole(armor.min, armor.max),
  hits: whole(hits.min, hits.max),
  people: v.optional(text),
  traits: v.optional(v.array(v.picklist(TRAITS))),
  abilities: v.optional(
    schemaOf(list(group({ id: textField, name: textField, ...ABILITY_FIELDS }))),
  ),
});
const light = v.optional(v.picklist(LIGHTS));
/** For a damage spell, `figures` is how many it covers. */
const attack = { figures: whole(1, figures.max), target, light };

/** A sheet's rolls with no battle running. They carry what the canvas cannot tell. */
export const freeOrderSchema = v.variant("type", [
  v.object({
    type: v.literal("melee"),
    ...attack,
    charging: v.boolean(),
    face: v.picklist(["front", "flank", "rear"]),
  }),
  v.object({
    type: v.literal("shoot"),
    ...attack,
    band: v.picklist(["short", "medium", "long"]),
    cover: v.picklist(["none", "light", "heavy"]),
  }),
  v.object({ type: v.literal("cast"), ...attack, spell: text }),
  v.object({
    type: v.literal("morale"),
    triggers: whole(0, 20),
    inMelee: v.boolean(),
    light,
    modifier: whole(-99, 99),
  }),
  v.object({ type: v.literal("rally") }),
  v.object({ type: v.literal("changeForm") }),
]);

export type FreeOrder = v.InferOutput<typeof freeOrderSchema>;
export type FreeTarget = v.InferOutput<typeof target>;
