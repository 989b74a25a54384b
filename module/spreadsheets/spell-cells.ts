import { ABILITY_FIELDS } from "../rules/ability/effect.ts";
import type { AbilityEntry, SpellEntry } from "../rules/army/roster-entry.ts";
import { group, list, text, type Fields, type Values } from "../rules/fields/field.ts";
import { SPELL_FIELDS } from "../rules/magic/spell.ts";
import { jsonReader } from "./field-cells.ts";
import { gist } from "./messages.ts";
import { picture } from "./notation.ts";
import { RosterError } from "./problem.ts";
import { listOf, type Reader } from "./values.ts";

export const ITEM_FIELDS = { id: text, name: text, art: text, notes: text };

/** Whole items in JSON, as an export writes them. */
function itemRecords<Of extends Fields>(fields: Of): Reader<Values<Of & typeof ITEM_FIELDS>[]> {
  const read = jsonReader(list(group({ ...fields, ...ITEM_FIELDS })), true);
  return (value, context) =>
    read(value, context).map((item) => {
      const { name, art } = item as Values<typeof ITEM_FIELDS>;
      if (!name.trim()) throw new RosterError("wrongField", { field: "name" });
      return { ...item, id: "", art: picture(art, context) };
    });
}

const spellRecords = itemRecords(SPELL_FIELDS);

export const abilityData: Reader<AbilityEntry[]> = itemRecords(ABILITY_FIELDS);

const spellNames = listOf((value, context) => {
  const spell = context.spells.get(gist(value));
  if (!spell) throw new RosterError("unknownSpell", { value });
  return spell;
});

/** The names of known spells, or whole spells. */
export const spells: Reader<SpellEntry[]> = (value, context) =>
  (value.startsWith("[") ? spellRecords : spellNames)(value, context);
