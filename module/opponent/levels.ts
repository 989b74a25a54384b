import { GENERAL } from "./general.ts";
import type { Player } from "./player.ts";

/** How well the computer plays. The command and the package offer whatever is listed here. */
export const LEVELS = { veteran: GENERAL } satisfies Record<string, Player>;
export type Level = keyof typeof LEVELS;

export const DEFAULT_LEVEL: Level = "veteran";
