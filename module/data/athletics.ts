import { ATHLETICS_LIMITS, type Athletics } from "../rules/ball-game/athletics.ts";
import { wholeField, type DataField } from "./fields.ts";

const { NumberField, SchemaField } = foundry.data.fields;

/** A character's Ball Game statistics, stored as `system.athletics` on athletes and heroes. */
export function athleticsField(): DataField {
  const { ability, rating, movement, fame } = ATHLETICS_LIMITS;
  return new SchemaField({
    strength: wholeField(10, ability),
    dexterity: wholeField(10, ability),
    wisdom: wholeField(10, ability),
    rating: new NumberField({
      required: true,
      nullable: true,
      integer: true,
      initial: null,
      ...rating,
    }),
    movement: wholeField(12, movement),
    fame: wholeField(0, fame),
  });
}

/** The statistics of an athlete or hero; nothing for any other actor. */
export function athleticsOf(actor: { system: unknown } | null | undefined): Athletics | undefined {
  return (actor?.system as { athletics?: Athletics } | undefined)?.athletics;
}
