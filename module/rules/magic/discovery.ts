import type { BattleEvent } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { notify, type Play } from "../battle/play.ts";
import { overlap } from "../geometry/contact.ts";
import { encounterCavalry } from "../morale/first-shock.ts";
import { stridesOf, type Leg } from "../movement/leg.ts";
import { inNearestRoom } from "../movement/room.ts";
import { footprint } from "../unit/footprint.ts";
import { otherSide, type SideId } from "../unit/record.ts";
import type { Unit } from "../unit/unit.ts";
import { exposeToPestilence } from "./pestilence.ts";

/** Puts a unit from ambush or reserve on the table, as near to its place as there is room. */
export function appear(play: Play, unit: Unit, announce: () => void): boolean {
  const placed = inNearestRoom(play.board, { ...unit, presence: "present" });
  if (!placed) return false;
  play.board.put(placed);
  announce();
  exposeToPestilence(play, unit.id);
  encounterCavalry(play, unit.id);
  return true;
}

/** ambush.conceal: ambushers are found when a foe steps on them. Says whether any were. */
export function flushAmbushes(play: Play, legs: readonly Leg[]): boolean {
  const walker = legs[0]?.from;
  const hidden = play.board.ambushers().filter(({ side }) => side !== walker?.side);
  if (!hidden.length) return false;
  for (const { to: place } of legs.flatMap(stridesOf)) {
    const found = hidden.filter(
      (unit) => unit.altitude === place.altitude && overlap(footprint(unit), footprint(place)),
    );
    const shown = found.filter((unit) =>
      appear(play, unit, () => {
        notify(play, "ambush.conceal", "discovered", unit.id, { other: walker.id });
      }),
    );
    if (shown.length) return true;
  }
  return false;
}

/** Whether a side has the means to lay an ambush. Unlike a laid one, that is no secret. */
export function couldAmbush(board: Board, side: SideId): boolean {
  return board
    .units()
    .some(
      (unit) => unit.side === side && unit.profile.spells.some(({ effect }) => effect === "ambush"),
    );
}

/** Whether an order showed where an ambush is, or by crossing ground, where one is not. */
export function scouts(board: Board, events: readonly BattleEvent[]): boolean {
  return events.some((event) => {
    if (event.type === "notice") return event.notice === "discovered";
    if (event.type !== "move" || !board.battle.turn) return false;
    const { side } = board.unit(event.unit);
    return side !== null && couldAmbush(board, otherSide(side));
  });
}
