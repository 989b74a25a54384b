import { keepsRecords } from "../data/record-keeper.ts";
import { unitSeenBy } from "../rules/battle/view.ts";
import { otherSide, SIDE_IDS, type SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { battleModelOf, tokenOf } from "./battles.ts";
import { facesComputer } from "./computer/seats.ts";
import type { CombatDoc, UserDoc } from "./documents.ts";

/** The sides that a user gives orders for. A GM may give them for both, unless one is their foe. */
export function sidesOf(combat: CombatDoc, user: UserDoc = game.user!): SideId[] {
  const { players } = battleModelOf(combat);
  return SIDE_IDS.filter((side) =>
    user.isGM ? !facesComputer(combat, side, user) : players[side].includes(user.id!),
  );
}

/** A side's players command its units; so does an owner, unless they play the enemy. */
export function mayCommand(combat: CombatDoc, unit: Unit, user: UserDoc = game.user!): boolean {
  const sides = sidesOf(combat, user);
  if (unit.side ? sides.includes(unit.side) : user.isGM) return true;
  if (unit.side && sides.includes(otherSide(unit.side))) return false;
  return tokenOf(combat, unit.id)?.actor?.testUserPermission(user, "OWNER") ?? false;
}

/** ambush.conceal */
export function maySee(combat: CombatDoc, unit: Unit, user: UserDoc = game.user!): boolean {
  return !!unitSeenBy(unit, (it) => mayCommand(combat, it, user));
}

/** ambush.conceal: a unit in view, without the spells that are kept from this user. */
export function asKnown(combat: CombatDoc, unit: Unit): Unit {
  return unitSeenBy(unit, (it) => mayCommand(combat, it)) ?? unit;
}

export function gamemasterIsHere(): boolean {
  return game.users!.some((user) => user.active && keepsRecords(user));
}
