import type { Level } from "../../opponent/levels.ts";
import { COMPUTER } from "../../rules/turn/side-commands.ts";
import type { SideId } from "../../rules/unit/record.ts";

export { COMPUTER };

/** Who commands each side: a user's id, or `COMPUTER`; and how well the computer plays. */
export type Seating = Record<SideId, string> & { level?: Level };

/** The first player, one who is here if there is one, against the GM. */
export function usualSeating(): Seating {
  const players = game.users!.filter((user) => !user.isGM);
  const player = players.find((user) => user.active) ?? players.at(0) ?? game.user!;
  return { a: player.id!, b: game.user!.id! };
}

export function soloSeating(level?: Level): Seating {
  return { a: game.user!.id!, b: COMPUTER, level };
}

export function isAlone(): boolean {
  return !game.users!.some((user) => user.active && user !== game.user);
}

/** Whether it sets this user against the computer. */
export function isSolo({ a, b }: Seating): boolean {
  return [a, b].includes(COMPUTER) && [a, b].includes(game.user!.id!);
}
