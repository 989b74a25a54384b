import type { Board } from "../../rules/battle/board.ts";
import type { UnitChange } from "../../rules/battle/state.ts";
import { overlap } from "../../rules/geometry/contact.ts";
import { rect, type Placement, type Size } from "../../rules/geometry/rect.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import type { Altitude } from "../../rules/unit/status.ts";
import { isPresent } from "../../rules/unit/unit.ts";

/** Ground that a unit gave up, and that Undo would put it back on. */
export interface Vacated extends Placement, Size {
  altitude: Altitude;
  /** Those who stood on it just before or after the order, and so are not in the way. */
  holders: string[];
}

function standersOn(board: Board, place: Omit<Vacated, "holders">): string[] {
  const box = rect(place, place);
  return board
    .near(box, 0)
    .filter((unit) => unit.altitude === place.altitude && overlap(box, footprint(unit)))
    .map(({ id }) => id);
}

/** `before` and `after` are the board on either side of the order. */
export function vacatedBy(changes: readonly UnitChange[], before: Board, after: Board): Vacated[] {
  return changes.flatMap(({ before: was, after: is }) => {
    if (!was || !isPresent(was)) return [];
    const { x, y, facing, width, depth } = footprint(was);
    const stays = (["x", "y", "facing", "altitude", "lost"] as const).every(
      (it) => was[it] === is[it],
    );
    if (stays && isPresent(is)) return [];
    const place = { x, y, facing, width, depth, altitude: was.altitude };
    return { ...place, holders: [...standersOn(before, place), ...standersOn(after, place)] };
  });
}

export function isTaken(board: Board, place: Vacated): boolean {
  return standersOn(board, place).some((id) => !place.holders.includes(id));
}
