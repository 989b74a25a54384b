import { notify, type Play } from "../battle/play.ts";
import { overlap } from "../geometry/contact.ts";
import { encounterCavalry } from "../morale/first-shock.ts";
import { stridesOf, type Leg } from "../movement/leg.ts";
import { inNearestRoom } from "../movement/room.ts";
import { footprint } from "../unit/footprint.ts";
import type { Unit } from "../unit/unit.ts";
import { exposeToPestilence } from "./plague.ts";

/** Puts a unit from ambush or reserve on the table, as near to its place as there is room. */
export function appear(play: Play, unit: Unit, announce: () => void): boolean {
  const placed = inNearestRoom(play.field, { ...unit, presence: "present" });
  if (!placed) return false;
  play.field.put(placed);
  announce();
  exposeToPestilence(play, unit.id, [placed]);
  encounterCavalry(play, unit.id);
  return true;
}

/** ambush.conceal: ambushers are found when a foe steps on them. Says whether any were. */
export function flushAmbushes(play: Play, legs: readonly Leg[]): boolean {
  const walker = legs[0]?.from;
  const hidden = play.field.ambushers().filter(({ side }) => side !== walker?.side);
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
