import type { Missile, Weapon } from "../unit/profile.ts";
import type { Amount } from "./ability.ts";

/** melee.eligible: the `ranks` that fight, if more than one. army.natives: `foreign`. */
export const WEAPON_RULES: Record<Weapon, { ranks?: Amount; pikeBlock?: true; foreign?: true }> = {
  maca: {},
  club: {},
  spear: { ranks: 2 },
  pike: { ranks: "pikeRanks", pikeBlock: true, foreign: true },
  polearm: { ranks: 2, foreign: true },
  sword: { foreign: true },
  lance: { foreign: true },
  natural: {},
  other: {},
};

/** missile.rate: the `shots` in a turn, if more than one. */
export const MISSILE_RULES: Record<
  Missile,
  { shots?: number; firearm?: true; breaches?: true; indirect?: true; foreign?: true }
> = {
  none: {},
  bow: { shots: 2, indirect: true },
  sling: {},
  spear: {},
  crossbow: { foreign: true },
  arquebus: { firearm: true, foreign: true },
  siege: { breaches: true, foreign: true },
  other: {},
};
