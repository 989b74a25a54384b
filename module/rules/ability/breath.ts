import { BLANK_SPELL, type Spell } from "../magic/spell.ts";
import type { Profile } from "../unit/profile.ts";

const USES = 3;

/** What it can cast: its spells, and each breath as a damage spell with its ability's id. */
export function spellsOf({ spells, abilities }: Profile): readonly Spell[] {
  if (!abilities.length) return spells;
  const breaths = abilities.flatMap(({ id, name, effects }) =>
    effects
      .filter(({ stat }) => stat === "breath")
      .map(({ when, value, attack }, index): Spell => {
        const cone = { shape: "cone", size: Math.abs(value), width: Math.abs(value) / 2 } as const;
        const breath = { attack: attack || BLANK_SPELL.attack, uses: USES, innate: when };
        return { ...BLANK_SPELL, id: `${id}${index || ""}`, name, ...cone, ...breath };
      }),
  );
  return [...spells, ...breaths];
}
