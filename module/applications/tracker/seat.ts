import { battleModelOf } from "../../orders/battles.ts";
import { computerLeads, computerOf, spanOf } from "../../orders/computer/seats.ts";
import { leadersOf } from "../../orders/leaders.ts";
import { mayLead, sidesOf } from "../../orders/players.ts";
import { boardOf } from "../../orders/read-battle.ts";
import type { Board } from "../../rules/battle/board.ts";
import {
  commandsOf,
  COMPUTER,
  doneKey,
  findCommand,
  type Force,
} from "../../rules/turn/side-commands.ts";
import { commandsAwaited } from "../../rules/turn/to-do.ts";
import type { SideId } from "../../rules/unit/record.ts";
import type { Seat } from "./next-move.ts";

export function seatAt(combat: CombatDoc): Seat {
  const sides = sidesOf(combat);
  const seating = battleModelOf(combat);
  // A GM stands in for players who are away.
  const fallsToMe = (side: SideId, ids: readonly string[]): boolean =>
    spanOf(combat, side) !== "battle" &&
    (ids.includes(game.user!.id!) || !ids.some((id) => game.users!.get(id)?.active));
  const owns = ({ side, command }: Force): boolean => {
    if (command === undefined) {
      return commandsOf(boardOf(combat), side).every((part) => owns({ side, command: part }));
    }
    const force = { side, command };
    const isComputers = findCommand(seating, force)?.player === COMPUTER;
    return !isComputers && mayLead(combat, force) && fallsToMe(side, leadersOf(seating, force));
  };
  return {
    sides,
    ownSides: sides.filter((side) => fallsToMe(side, seating.players[side])),
    mayLead: (force) => mayLead(combat, force),
    owns,
    isPlayed: (force) => computerLeads(combat, force) && !computerOf(combat).halted,
  };
}

/** Whom the step waits for: each side as one, unless its commands are in different hands. */
export function awaitedForces(board: Board, sides: readonly SideId[], { owns }: Seat): Force[] {
  return sides.flatMap((side) => {
    const isDivided = board.battle.commands.some((it) => it.side === side) && !owns({ side });
    return isDivided
      ? commandsAwaited(board, side).map((command) => ({ side, command }))
      : { side };
  });
}

/** Those of this user's forces that have ended the step, and could take that back. */
export function finishedForces(board: Board, { ownSides, owns }: Seat): Force[] {
  const { done } = board.battle;
  return ownSides.flatMap((side): Force[] => {
    if (done.includes(side)) return game.user!.isGM || owns({ side }) ? [{ side }] : [];
    const parts = commandsOf(board, side).map((command) => ({ side, command }));
    return parts.filter((force) => done.includes(doneKey(force)) && owns(force));
  });
}
