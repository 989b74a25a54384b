import type { AbilityItem } from "../ability/effect.ts";
import type { Athletics } from "../ball-game/athletics.ts";
import type { Spell } from "../magic/spell.ts";
import type { Profile } from "../unit/profile.ts";
import { freshStatus, type Status } from "../unit/status.ts";

export interface SpellEntry extends Spell {
  art: string;
  notes: string;
}

export interface AbilityEntry extends AbilityItem {
  art: string;
  notes: string;
}

/** All that an army's roster keeps of a unit. A picture is a path, or empty for the usual one. */
export interface RosterEntry extends Profile {
  name: string;
  spells: readonly SpellEntry[];
  abilities: readonly AbilityEntry[];
  status: Status;
  /** Heroes only: their Ball Game statistics. */
  athletics: Athletics | null;
  notes: string;
  art: string;
  /** Empty where the token shows `art`. */
  tokenArt: string;
  animalArt: string;
}

export function newEntry(name: string, profile: Profile): RosterEntry {
  return {
    name,
    ...profile,
    spells: profile.spells.map((spell) => ({ art: "", notes: "", ...spell })),
    abilities: profile.abilities.map((ability) => ({ art: "", notes: "", ...ability })),
    status: freshStatus(profile),
    athletics: null,
    notes: "",
    art: "",
    tokenArt: "",
    animalArt: "",
  };
}
