import type { Field } from "../battle/field.ts";
import { notify, type Play } from "../battle/play.ts";
import { unitsWithin } from "../combat/engagement.ts";
import { appear } from "../magic/discovery.ts";
import { inNearestRoom } from "../movement/room.ts";
import { areEnemies, type Unit } from "../unit/unit.ts";

function isClearOfEnemies(field: Field, unit: Unit): boolean {
  const inches = Math.max(field.rules.reserveClearance - 0.01, field.rules.contactGap);
  return !unitsWithin(field, unit, inches).some((other) => areEnemies(unit, other));
}

/** turn.reserves: one that finds no place waits for the next turn. */
export function bringOnReserve(play: Play, unit: Unit): void {
  const { field } = play;
  const placed = inNearestRoom(field, unit, Infinity, (it) => isClearOfEnemies(field, it));
  if (placed) appear(play, placed, () => notify(play, "turn.reserves", "arrives", unit.id));
}

/** Whether a reserve is due after the last turn. It would keep its side from ever breaking. */
export function strandsReserves(units: readonly Unit[], turnLimit: number): boolean {
  return units.some(({ presence, arrives }) => presence === "reserve" && arrives > turnLimit);
}
