import type { Board } from "../battle/board.ts";
import type { Battle, SideCommand } from "../battle/state.ts";
import type { SideId } from "../unit/record.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";

/** In place of a user's id. */
export const COMPUTER = "computer";

/** In place of a command's id: the units of a side that are in no command. */
export const MAIN_BODY = "";

export const MOST_COMMANDS = 12;

/** A whole side or, with `command`, one part of it. */
export interface Force {
  side: SideId;
  command?: string;
}

export function findCommand(
  { commands }: Pick<Battle, "commands">,
  { side, command }: Force,
): SideCommand | undefined {
  return command ? commands.find((it) => it.id === command && it.side === side) : undefined;
}

/** Nothing for the main body. A unit that has changed sides, or lost its command, falls to that. */
export function commandOf(
  battle: Pick<Battle, "commands">,
  { side, command }: Unit,
): SideCommand | undefined {
  return side && command ? findCommand(battle, { side, command }) : undefined;
}

export function commandIdOf(battle: Pick<Battle, "commands">, unit: Unit): string {
  return commandOf(battle, unit)?.id ?? MAIN_BODY;
}

/** A command's own name; the main body goes by its side's. */
export function nameOfForce(battle: Battle, force: Force): string {
  return (findCommand(battle, force) ?? battle.sides[force.side]).name;
}

/** How `Battle.done` lists it. */
export function doneKey({ side, command }: Force): string {
  return command === undefined ? side : `${side}:${command}`;
}

const FOR_THE_TURN = "/turn";

/** What `Battle.done` lists for a force that is done with every step of the turn. */
export function turnKeys(force: Force): string[] {
  return [doneKey(force), doneKey(force) + FOR_THE_TURN];
}

/** The part of `Battle.done` that outlasts a step. */
export function doneForTheTurn({ done }: Battle): string[] {
  return done.filter((key) => key.endsWith(FOR_THE_TURN) || done.includes(key + FOR_THE_TURN));
}

export function isDone({ done }: Battle, force: Force): boolean {
  return done.length > 0 && (done.includes(force.side) || done.includes(doneKey(force)));
}

/** The ids of a side's commands that still have a unit, the main body among them. Never none. */
export function commandsOf(board: Board, side: SideId): string[] {
  const { battle } = board;
  const own = battle.commands.filter((it) => it.side === side).map(({ id }) => id);
  if (!own.length) return [MAIN_BODY];
  const fights = (unit: Unit): boolean =>
    unit.side === side && !isBuilding(unit) && standing(unit) > 0 && unit.presence !== "fled";
  const manned = new Set(
    board
      .units()
      .filter(fights)
      .map((it) => commandIdOf(battle, it)),
  );
  return manned.size ? [MAIN_BODY, ...own].filter((id) => manned.has(id)) : [MAIN_BODY];
}

/** Those that have not yet said that they are done with this step. */
export function openCommands(board: Board, side: SideId): string[] {
  return commandsOf(board, side).filter((command) => !isDone(board.battle, { side, command }));
}
