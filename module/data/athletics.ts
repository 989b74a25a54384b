const { NumberField, SchemaField } = foundry.data.fields;

function wholeNumber(initial: number, min: number, max: number) {
  return new NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

function athleticsSchema() {
  return {
    strength: wholeNumber(10, 1, 25),
    dexterity: wholeNumber(10, 1, 25),
    wisdom: wholeNumber(10, 1, 25),
    rating: new NumberField({
      required: true,
      nullable: true,
      integer: true,
      initial: null,
      min: 0,
      max: 30,
    }),
    movement: wholeNumber(12, 1, 60),
    fame: wholeNumber(0, 0, 9999),
  };
}

/** A character's Ball Game statistics, stored as `system.athletics` on athletes and heroes. */
export function athleticsField(): foundry.data.fields.SchemaField<
  ReturnType<typeof athleticsSchema>
> {
  return new SchemaField(athleticsSchema());
}
