import { ABILITY_FIELDS } from "../rules/ability/effect.ts";
import { ATHLETICS_FIELDS } from "../rules/ball-game/athletics.ts";
import { choice, group, list, nullable, text } from "../rules/fields/field.ts";
import { SPELL_FIELDS } from "../rules/magic/spell.ts";
import { PROFILE_FIELDS, UNIT_KINDS } from "../rules/unit/profile.ts";
import { STATUS_FIELDS } from "../rules/unit/status.ts";
import { ITEM_FIELDS } from "../spreadsheets/spell-cells.ts";

/** A troop that a file describes in full, but for its name. */
export const TROOP_FIELDS = {
  kind: choice(UNIT_KINDS),
  ...PROFILE_FIELDS,
  spells: list(group({ ...ITEM_FIELDS, ...SPELL_FIELDS })),
  abilities: list(group({ ...ITEM_FIELDS, ...ABILITY_FIELDS })),
  athletics: nullable(group(ATHLETICS_FIELDS)),
  notes: text,
  art: text,
  tokenArt: text,
  animalArt: text,
};

const { formation, frontage, form, ...rest } = STATUS_FIELDS;

/** A unit's `status` in a file. How it is drawn up has keys of its own. */
export const CONDITION_FIELDS = rest;
