import { keepsRecords } from "../data/record-keeper.ts";
import type { Board } from "../rules/battle/board.ts";
import { boardSeenBy } from "../rules/battle/view.ts";
import { commandIdOf, commandsOf, type Force } from "../rules/turn/side-commands.ts";
import { otherSide, SIDE_IDS, type SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { battleModelOf, tokenOf } from "./battles.ts";
import { changeCount } from "./changes.ts";
import { facesComputer } from "./computer/seats.ts";
import { leadersOf } from "./leaders.ts";
import { Memo } from "./memo.ts";
import { boardOf } from "./read-battle.ts";

/** The sides that a user gives orders for. A GM may give them for both, unless one is their foe. */
export function sidesOf(combat: CombatDoc, user: UserDoc = game.user!): SideId[] {
  const { players } = battleModelOf(combat);
  return SIDE_IDS.filter((side) =>
    user.isGM ? !facesComputer(combat, side, user) : players[side].includes(user.id!),
  );
}

/** Whether a user may speak for one command or, if they lead all of them, for a whole side. */
export function mayLead(
  combat: CombatDoc,
  { side, command }: Force,
  user: UserDoc = game.user!,
): boolean {
  if (user.isGM) return sidesOf(combat, user).includes(side);
  const parts = command === undefined ? commandsOf(boardOf(combat), side) : [command];
  const seating = battleModelOf(combat);
  return parts.every((part) => leadersOf(seating, { side, command: part }).includes(user.id!));
}

/** Whether a user knows a unit's secrets: its side's players, and an owner who is not its enemy. */
export function playsFor(combat: CombatDoc, unit: Unit, user: UserDoc = game.user!): boolean {
  const sides = sidesOf(combat, user);
  if (unit.side ? sides.includes(unit.side) : user.isGM) return true;
  if (unit.side && sides.includes(otherSide(unit.side))) return false;
  return tokenOf(combat, unit.id)?.actor?.testUserPermission(user, "OWNER") ?? false;
}

/** A side's players order only their own commands' units. */
export function mayCommand(combat: CombatDoc, unit: Unit, user: UserDoc = game.user!): boolean {
  const { side } = unit;
  if (!side || !sidesOf(combat, user).includes(side)) return playsFor(combat, unit, user);
  return mayLead(combat, { side, command: commandIdOf(battleModelOf(combat), unit) }, user);
}

const views = new Memo<CombatDoc, Board>();

/** The battle as this user knows it: with the secrets of the units that they play for. */
export function viewOf(combat: CombatDoc): Board {
  return views.get(combat, [changeCount(), game.user!.isGM, ...sidesOf(combat)], () =>
    boardSeenBy(boardOf(combat), (unit) => playsFor(combat, unit)),
  );
}

export function gamemasterIsHere(): boolean {
  return game.users!.some((user) => user.active && keepsRecords(user));
}
