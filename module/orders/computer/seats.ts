import { DEFAULT_LEVEL, type Level } from "../../opponent/levels.ts";
import type { SideCommand, Step } from "../../rules/battle/state.ts";
import { COMPUTER, findCommand, type Force } from "../../rules/turn/side-commands.ts";
import { otherSide, type SideId } from "../../rules/unit/record.ts";
import { SYSTEM_ID } from "../../system.ts";
import { battleModelOf } from "../battles.ts";
import { storedValue } from "../documents.ts";

export type Span = "order" | "step" | "battle";

/** How long the computer has a side, and when it was given it. */
export interface Seat {
  span: Span;
  turn: number;
  step: Step;
}

/** The computer's part in a battle, kept on its Combat. */
export interface Computer extends Record<SideId, Seat | null> {
  /** Why it is waiting for a GM. */
  halted: "asked" | "undone" | "refused" | "failed" | null;
  level: Level;
  fast: boolean;
  /** The unit that it is giving an order, for every client to point out. Never an ambusher. */
  acting: { unit: string; target: string | null } | null;
}

export const COMPUTER_PATH = `flags.${SYSTEM_ID}.computer`;

export function computerOf(combat: CombatDoc): Computer {
  const stored = storedValue<Partial<Computer>>(combat, COMPUTER_PATH);
  return {
    a: null,
    b: null,
    halted: null,
    level: DEFAULT_LEVEL,
    fast: false,
    acting: null,
    ...stored,
  };
}

/** For how long the computer has this side, if it has it now. */
export function spanOf(combat: CombatDoc, side: SideId): Span | undefined {
  const seat = computerOf(combat)[side];
  const { turn, step } = battleModelOf(combat);
  const holds = seat && (seat.span === "battle" || (seat.turn === turn && seat.step === step));
  return holds ? seat.span : undefined;
}

/** The commands that it leads for the whole battle. */
export function computerCommands(combat: CombatDoc): SideCommand[] {
  return battleModelOf(combat).commands.filter(({ player }) => player === COMPUTER);
}

/** Whether it has this side now, or leads this command of it. */
export function computerLeads(combat: CombatDoc, force: Force): boolean {
  return (
    !!spanOf(combat, force.side) || findCommand(battleModelOf(combat), force)?.player === COMPUTER
  );
}

/** Whether a GM is fighting the battle against the computer's `side`, and so is no referee. */
export function facesComputer(combat: CombatDoc, side: SideId, user: UserDoc): boolean {
  const own = otherSide(side);
  if (spanOf(combat, side) !== "battle" || spanOf(combat, own) === "battle") return false;
  const players = battleModelOf(combat).players[own];
  return (
    user.isGM && (players.includes(user.id!) || !players.some((id) => game.users!.get(id)?.active))
  );
}
