import type { Athletics } from "../rules/ball-game/athletics.ts";
import { wholeField, type DataField } from "./fields.ts";

const { NumberField, SchemaField } = foundry.data.fields;

const ABILITY = { min: 1, max: 25 };

/** A character's Ball Game statistics, stored as `system.athletics` on athletes and heroes. */
export function athleticsField(): DataField {
  return new SchemaField({
    strength: wholeField(10, ABILITY),
    dexterity: wholeField(10, ABILITY),
    wisdom: wholeField(10, ABILITY),
    rating: new NumberField({
      required: true,
      nullable: true,
      integer: true,
      initial: null,
      min: 0,
      max: 30,
    }),
    movement: wholeField(12, { min: 1, max: 60 }),
    fame: wholeField(0, { min: 0, max: 9999 }),
  });
}

/** The statistics of an athlete or hero; nothing for any other actor. */
export function athleticsOf(actor: { system: unknown } | null | undefined): Athletics | undefined {
  return (actor?.system as { athletics?: Athletics } | undefined)?.athletics;
}
