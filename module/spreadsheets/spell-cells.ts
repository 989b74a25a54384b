import type { SpellEntry } from "../rules/army/roster-entry.ts";
import { group, list, text } from "../rules/fields/field.ts";
import { SPELL_FIELDS } from "../rules/magic/spell.ts";
import { jsonReader } from "./field-cells.ts";
import { gist } from "./messages.ts";
import { picture } from "./notation.ts";
import { RosterError } from "./problem.ts";
import { listOf, type Reader } from "./values.ts";

const spellRecords = jsonReader(
  list(group({ id: text, name: text, ...SPELL_FIELDS, art: text, notes: text })),
  true,
);

const spellNames = listOf((value, context) => {
  const spell = context.spells.get(gist(value));
  if (!spell) throw new RosterError("unknownSpell", { value });
  return spell;
});

/** The names of known spells, or whole spells in JSON as an export writes them. */
export const spells: Reader<SpellEntry[]> = (value, context) => {
  if (!value.startsWith("[")) return spellNames(value, context);
  return spellRecords(value, context).map((spell) => {
    if (!spell.name.trim()) throw new RosterError("wrongField", { field: "name" });
    return { ...spell, id: "", art: picture(spell.art, context) };
  });
};
