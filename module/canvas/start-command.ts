import type { Command } from "../rules/battle/commands.ts";
import { selectToken } from "./show-unit.ts";

/** Selects a unit, then gives the command or starts aiming it, as its button on the bar does. */
export async function startCommand(
  token: TokenDoc,
  command: Command,
  spell?: string,
): Promise<void> {
  const { takeCommand } = await import("./commanding.ts");
  if (selectToken(token)) takeCommand(token.id!, command, { choice: spell });
}
