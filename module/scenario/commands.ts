import { COMMAND_COLOURS, type SideCommand } from "../rules/battle/state.ts";
import { ScenarioError } from "./scenario-error.ts";
import type { Scenario } from "./schema.ts";

/** A file's commands, once each unit is seen to name one of its own side. */
export function commandsIn({ commands, units }: Scenario): SideCommand[] {
  const all = Object.entries(commands).map(([id, { side, name, colour, player }], at) => ({
    id,
    side,
    name: name?.en ?? id,
    colour: colour ?? COMMAND_COLOURS[at % COMMAND_COLOURS.length],
    player: player ?? "",
  }));
  for (const [at, { side, command }] of units.entries()) {
    if (!command || all.some((it) => it.id === command && it.side === side)) continue;
    throw new ScenarioError(`units[${at}].command`, "noSuchCommand", { value: command });
  }
  return all;
}
