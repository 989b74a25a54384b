import type { RosterLine } from "../unit/profile.ts";

/** unit.roster: a line's dice as they are printed, such as `6*6` or `[10] 8`. */
export function printedDice({ attack, chargeAttack, missileAttack }: RosterLine): string {
  const charge = chargeAttack && `[${chargeAttack}] `;
  return `${charge}${attack || "–"}${missileAttack && `*${missileAttack}`}`;
}

export function printedRange({ range }: RosterLine): string {
  return range.long ? `${range.short}/${range.medium}/${range.long}` : "";
}
