import type { Command } from "../rules/battle/commands.ts";
import { SYSTEM_ID } from "../system.ts";

/** Letters that Foundry leaves free. A capital means Shift. */
const LETTERS: Record<Command, string> = {
  move: "m",
  forcedMarch: "M",
  marchRear: "b",
  withdraw: "B",
  wheel: "v",
  flee: "V",
  faceLeft: "j",
  faceAbout: "k",
  marchOff: "K",
  faceRight: "l",
  frontage: "n",
  formation: "N",
  enter: "i",
  leave: "I",
  hold: "h",
  rally: "H",
  declareCharge: "g",
  passBy: "G",
  climb: "p",
  descend: "P",
  changeForm: "y",
  spring: "Y",
  melee: "z",
  batter: "Z",
  shoot: "x",
  fireAtWill: "X",
  cast: "o",
  ignite: "O",
};

/** `onKey` says whether the command was on offer, and so has used the key up. */
export function registerKeys(onKey: (command: Command) => boolean): void {
  for (const [command, letter] of Object.entries(LETTERS) as [Command, string][]) {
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
