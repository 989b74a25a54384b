import { MutableBoard } from "../battle/board.ts";
import type { BattleState } from "../battle/state.ts";
import { inNearestRoom } from "../movement/room.ts";
import { isPresent, standing, type Unit } from "../unit/unit.ts";
import { reunited } from "./aftermath.ts";

/** In plain view and good order, with its ambush parties back and no timed modifier left. */
function offDuty(parties: readonly Unit[]): Unit {
  const unit = reunited(parties);
  const adjustments = unit.adjustments.filter(({ turns }) => turns === null);
  return { ...unit, presence: "present", morale: "good", inside: null, adjustments };
}

/**
 * Each unit, given with its parties, as the end of a battle leaves it. One that comes back to the
 * table, out of a building, or to more figures takes the nearest ground that is free.
 */
export function standDown(state: BattleState, groups: readonly Unit[][]): Unit[] {
  const units = groups.map(offDuty);
  const stays = ([unit, ...parties]: Unit[]): boolean =>
    isPresent(unit) && !unit.inside && !unit.freed && !parties.length;
  const board = new MutableBoard({ ...state, units: units.filter((_, at) => stays(groups[at])) });
  return units.map((unit, at) =>
    stays(groups[at]) || !standing(unit) ? unit : board.put(inNearestRoom(board, unit) ?? unit),
  );
}
