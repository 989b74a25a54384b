import { notify, type Play } from "../battle/play.ts";
import { overlap } from "../geometry/contact.ts";
import { exposeToPestilence } from "../magic/pestilence.ts";
import { encounterFears } from "../morale/fearsome.ts";
import { changed } from "../unit/changed.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { stridesOf, type Leg } from "./leg.ts";
import { inNearestRoom } from "./room.ts";

/** What a unit meets, in order, when it moves, appears or starts a turn. */
const AFTER_MOVE: readonly (typeof afterMove)[] = [
  (play, _, legs) => {
    while (flushAmbushes(play, legs));
  },
  exposeToPestilence,
  encounterFears,
];

export function afterMove(play: Play, id: string, legs: readonly Leg[]): void {
  for (const hook of AFTER_MOVE) hook(play, id, legs);
}

/** Puts a unit from ambush or reserve on the table, as near to its place as there is room. */
export function appear(play: Play, unit: Unit, announce: () => void): boolean {
  const placed = inNearestRoom(play.board, changed(unit, { presence: "present" }));
  if (!placed) return false;
  play.board.put(placed);
  announce();
  afterMove(play, unit.id, []);
  return true;
}

/** ambush.conceal: ambushers are found when a foe steps on them. Says whether any were. */
export function flushAmbushes(play: Play, legs: readonly Leg[]): boolean {
  const walker = legs[0]?.from;
  const hidden = play.board.all("ambushers").filter(({ side }) => side !== walker?.side);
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
