import { keepsRecords } from "../data/record-keeper.ts";
import type { Board } from "../rules/battle/board.ts";
import { boardSeenBy } from "../rules/battle/view.ts";
import { otherSide, SIDE_IDS, type SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { battleModelOf, tokenOf } from "./battles.ts";
import { changeCount } from "./changes.ts";
import { facesComputer } from "./computer/seats.ts";
import type { CombatDoc, UserDoc } from "./documents.ts";
import { Memo } from "./memo.ts";
import { boardOf } from "./read-battle.ts";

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

const views = new Memo<CombatDoc, Board>();

/** The battle as this user knows it: with the secrets of the units that they command. */
export function viewOf(combat: CombatDoc): Board {
  return views.get(combat, [changeCount(), game.user!.isGM, ...sidesOf(combat)], () =>
    boardSeenBy(boardOf(combat), (unit) => mayCommand(combat, unit)),
  );
}

export function gamemasterIsHere(): boolean {
  return game.users!.some((user) => user.active && keepsRecords(user));
}
