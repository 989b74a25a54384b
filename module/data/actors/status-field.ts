import { LIMITS } from "../../rules/unit/profile.ts";
import {
  ADJUSTED_STATS,
  ALTITUDES,
  FORMATIONS,
  FORMS,
  MORALE_STATES,
  TERRORS,
} from "../../rules/unit/status.ts";
import {
  choiceField,
  decimalField,
  switchField,
  textField,
  wholeField,
  type DataField,
} from "../fields.ts";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

function countOrNull(): DataField {
  return new NumberField({ required: true, nullable: true, integer: true, min: 1, initial: null });
}

/** The rules' `Status`. A formation or frontage left out follows from the roster line. */
export function statusField(): DataField {
  const adjustment = new SchemaField({
    name: textField(),
    stat: choiceField(ADJUSTED_STATS, "dice"),
    value: decimalField(0, { min: -999, max: 999 }),
    turns: countOrNull(),
  });
  return new SchemaField({
    lost: wholeField(0, { min: 0, max: LIMITS.figures.max }),
    wounds: wholeField(0, { min: 0, max: LIMITS.hits.max }),
    morale: choiceField(MORALE_STATES, "good"),
    formation: choiceField(FORMATIONS, null),
    frontage: countOrNull(),
    form: choiceField(FORMS, "human"),
    altitude: choiceField(ALTITUDES, "landed"),
    burning: switchField(false),
    faced: new ArrayField(choiceField(TERRORS, TERRORS[0])),
    adjustments: new ArrayField(adjustment),
  });
}
