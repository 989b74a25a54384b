import { isHero } from "../unit/profile.ts";
import { standing, type Unit } from "../unit/unit.ts";

/** The few units that every order asks for. A board lists them, so that it need not look at all. */
const ROLES = {
  /** Of both sides. No answer to the other side may depend on them. */
  ambushers: (unit) => unit.presence === "ambush" && standing(unit) > 0,
  garrisons: (unit) => Boolean(unit.inside),
  heroes: (unit) => isHero(unit.profile),
  hosts: (unit) => unit.heroes.length > 0,
  firingAtWill: (unit) => unit.firesAtWill,
} satisfies Record<string, (unit: Unit) => boolean>;

export type Role = keyof typeof ROLES;

export const ROLE_TESTS = Object.entries(ROLES).map(([role, fits]) => ({
  role: role as Role,
  fits,
}));
