import type { Command } from "../rules/battle/commands.ts";
import { SYSTEM_ID } from "../system.ts";
import { COMMAND_TABLE, COMMANDS } from "./command-table.ts";

/** `onKey` says whether the command was on offer, and so has used the key up. */
export function registerKeys(onKey: (command: Command) => boolean): void {
  for (const command of COMMANDS) {
    const letter = COMMAND_TABLE[command].key;
    const capital = letter.toUpperCase();
    game.keybindings!.register(SYSTEM_ID, command, {
      name: `MAZTICA.Command.${command}`,
      editable: [{ key: `Key${capital}`, modifiers: letter === capital ? ["Shift" as never] : [] }],
      onDown: () => onKey(command),
    });
  }
}

/** The key as this user has bound it, such as `Shift+M`; empty if there is none. */
export function keyOf(command: Command): string {
  const binding = game.keybindings!.get(SYSTEM_ID, command)[0];
  if (!binding) return "";
  return [...(binding.modifiers ?? []), binding.key.replace(/^(Key|Digit)/, "")].join("+");
}
