import { movingSide } from "../turn/steps.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";
import type { Board } from "./board.ts";
import type { CommandDefinition, UnitOrderDefinition } from "./define-order.ts";
import type { Refusal } from "./events.ts";
import {
  definitionOf,
  DEFINITIONS,
  type Definition,
  type TargetedOrder,
  type UnitOrder,
} from "./orders.ts";
import { firstOf } from "./play.ts";
import { isLegal, refusalOf } from "./resolve.ts";

type CommandOf<Each> = Each extends { commands: infer Named } ? keyof Named : never;
export type Command = CommandOf<Definition>;

interface Offer {
  command: Command;
  refusal?: Refusal;
}

type Entry = CommandDefinition & { order: UnitOrderDefinition<never, never> };

const COMMANDS = new Map<Command, Entry>(
  DEFINITIONS.filter((order) => "commands" in order).flatMap((order) =>
    Object.entries(order.commands).map(
      ([name, parts]) => [name as Command, { ...parts, order }] as const,
    ),
  ),
);

/** Whether this kind of unit has the command at all, in a battle or out of one. */
export function suits(unit: Unit, command: Command): boolean {
  return !isBuilding(unit) && (COMMANDS.get(command)!.suits?.(unit) ?? true);
}

/** The orders that a command could give, legal or not. */
export function* candidatesFor(board: Board, unit: Unit, command: Command): Iterable<UnitOrder> {
  const { order, candidates } = COMMANDS.get(command)!;
  for (const fields of candidates(board, unit)) {
    yield { type: order.type, unit: unit.id, ...fields } as UnitOrder;
  }
}

/** The units that an order could legally name. */
export function targetsFor(board: Board, unit: Unit, type: TargetedOrder): Unit[] {
  return [...definitionOf(type).targets(board, unit)];
}

function isInStep({ battle }: Board, unit: Unit, { order, whileRouted }: Entry): boolean {
  if (unit.presence !== "present") {
    const deploying = unit.presence === "reserve" && battle.step === "deployment";
    if (!deploying || !order.offTable?.includes("reserve")) return false;
  }
  if (order.steps === "any") return true;
  if (!order.steps.includes(battle.step)) return false;
  const moving = movingSide(battle);
  return !moving || (moving === unit.side && (unit.morale !== "routed" || !!whileRouted));
}

/** The commands that belong to this unit in this step, each with the reason if it is forbidden. */
export function commandsFor(board: Board, unit: Unit): Offer[] {
  if (board.battle.result || !standing(unit) || !unit.side) return [];
  return [...COMMANDS].flatMap(([command, entry]) => {
    const offered =
      unit.presence === entry.whileIn ||
      (isInStep(board, unit, entry) && (entry.offered?.(board, unit) ?? true));
    if (!offered || !suits(unit, command)) return [];
    const refusal = entry.refusal
      ? (firstOf(entry.order.unitObjections(board, unit)) ?? entry.refusal(board, unit))
      : refusalOf(board, firstOf(candidatesFor(board, unit, command))!);
    return refusal ? { command, refusal } : { command };
  });
}

/** What a unit could be ordered to do now. Places and angles are only sampled. */
export function legalOrders(board: Board, unit: Unit): UnitOrder[] {
  return commandsFor(board, unit)
    .flatMap(({ command, refusal }) => (refusal ? [] : [...candidatesFor(board, unit, command)]))
    .filter((order) => isLegal(board, order));
}
