import { currentRules } from "../../orders/rules-setting.ts";
import { convertTroops, type Troops } from "../../rules/army/converted-profile.ts";
import type { Encoding } from "../../spreadsheets/limits.ts";
import type { Roster } from "../../spreadsheets/read-roster.ts";
import { openBuilder } from "./windows.ts";

/** The macros for armies. They follow this world's rules table. */
export const armyApi = {
  convertTroops: (troops: Troops): ReturnType<typeof convertTroops> =>
    convertTroops(troops, currentRules()),

  async readRoster(
    source: string | Blob,
    { encoding }: { encoding?: Encoding } = {},
  ): Promise<Roster> {
    return (await import("./world-roster.ts")).readWorldRoster(source, encoding);
  },

  openArmyBuilder: openBuilder,
};
