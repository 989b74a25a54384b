import type { RosterLine } from "../rules/unit/profile.ts";
import type { Cells } from "./columns.ts";

export const MACHINES = ["catapult", "ballista", "none"] as const;
export type Machine = (typeof MACHINES)[number];

type Workings = Pick<RosterLine, "range" | "leastRange" | "reload" | "crew" | "indirect">;

/** machine.crews: house defaults, as the compendium's machines have them. */
const WORKINGS: Record<Exclude<Machine, "none">, Workings> = {
  catapult: {
    range: { short: 18, medium: 27, long: 36 },
    leastRange: 8,
    reload: 1,
    crew: 4,
    indirect: true,
  },
  ballista: {
    range: { short: 12, medium: 20, long: 28 },
    leastRange: 2,
    reload: 1,
    crew: 2,
    indirect: false,
  },
};

/** Gives a row what it leaves unsaid of a war machine. */
export function fillMachine(cells: Cells, machine: Machine, isConverted: boolean): void {
  if (machine === "none") return;
  const { range, leastRange, reload, crew, indirect } = WORKINGS[machine];
  // A stat block's missile and ranges are themselves only defaults.
  if (isConverted || !(cells.range || cells.long)) cells.range = range;
  if (isConverted || !cells.missile) cells.missile = "siege";
  // A machine of short reach must still have somewhere to shoot.
  cells.leastRange ??= Math.min(leastRange, (cells.range?.long ?? cells.long!) / 4);
  cells.reload ??= reload;
  cells.crew ??= crew;
  cells.indirect ??= indirect;
}
