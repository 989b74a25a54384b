import type { SideCommand } from "../../rules/battle/state.ts";
import type { SideId } from "../../rules/unit/record.ts";

/** The canvas lies on a map, not on the page, so its colours are the same in both themes. */
export const OBSIDIAN = "#14171a";
export const PAPER = "#f8f0dc";
export const GOLD = "#ffd257";
export const JADE = "#6fe3ad";
export const BLOOD = "#ff6b57";
export const MAGIC = "#d3b4ff";

/** What the painted ground is tinted with. */
export const LIGHT_TINTS = { day: "#ffffff", night: "#8f9cc8" };

/** A side's colours, and the mark that tells it apart without them. */
export interface Livery {
  deep: string;
  main: string;
  bright: string;
  mark: "disc" | "diamond" | "square";
}

const LIVERIES: Record<SideId | "none", Livery> = {
  a: { deep: "#0a4a54", main: "#13909e", bright: "#7fe6ee", mark: "disc" },
  b: { deep: "#661910", main: "#c43d28", bright: "#ffb09c", mark: "diamond" },
  none: { deep: "#4b3d24", main: "#97804f", bright: "#ecdcb2", mark: "square" },
};

export function liveryOf(side: SideId | null): Livery {
  return LIVERIES[side ?? "none"];
}

/** Light enough for dark text. `styles/commands.css` has the same. */
export const COMMAND_INKS: Record<SideCommand["colour"], string> = {
  gold: "#f2c230",
  green: "#6fcf4f",
  violet: "#b98af0",
  orange: "#ff9540",
  blue: "#6aa8ff",
  pink: "#ff8fc8",
};
