/** How well the computer plays, weakest first. The windows, the command and the package offer these. */
export const LEVELS = ["novice", "veteran", "master"] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = "veteran";
