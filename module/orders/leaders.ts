import type { SideCommand } from "../rules/battle/state.ts";
import { COMPUTER, findCommand, type Force } from "../rules/turn/side-commands.ts";
import type { SideId } from "../rules/unit/record.ts";

/** Who plays a battle. A side's `players` include the leaders of its commands. */
export interface Leadership {
  players: Record<SideId, readonly string[]>;
  commands: readonly SideCommand[];
}

/** The users who order one command: its own player, or else those of the side who have none. */
export function leadersOf(seating: Leadership, force: Required<Force>): string[] {
  const player = findCommand(seating, force)?.player;
  if (player) return player === COMPUTER ? [] : [player];
  const { side } = force;
  return seating.players[side].filter(
    (id) => !seating.commands.some((it) => it.side === side && it.player === id),
  );
}
