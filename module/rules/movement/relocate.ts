import { report, rounded, type Play } from "../battle/play.ts";
import { along, heading } from "../geometry/point.ts";
import { losePendingSpell } from "../magic/pending.ts";
import { changed } from "../unit/changed.ts";
import { layoutOf } from "../unit/footprint.ts";
import { isPresent, type Unit } from "../unit/unit.ts";
import { afterMove } from "./arrival.ts";
import { MOVE_RULES, placedAt, placementOf, tollsAlong, type Leg } from "./leg.ts";

/** The unit as it now is, where a ghost of it stands. Figures lost since come off the rear. */
export function arrived(unit: Unit, to: Unit): Unit {
  const { facing, formation, frontage, inside } = to;
  const placed = changed(unit, { facing, formation, frontage, inside });
  const shortened = layoutOf(to).depth - layoutOf(placed).depth;
  return placedAt(placed, along(to, heading(facing), shortened / 2), facing);
}

/** Takes a unit along a path that has been found clear. */
export function relocate(play: Play, id: string, legs: readonly Leg[]): void {
  const { board } = play;
  if (!legs.length || !isPresent(board.unit(id))) return;
  let [inches, cost, first] = [0, 0, 0];
  for (const [index, leg] of legs.entries()) {
    const { how } = leg;
    inches += leg.inches;
    cost += leg.cost;
    // A run that bends round an obstacle is still one move.
    if (legs[index + 1]?.how === how) continue;
    const from = placementOf(board.unit(id));
    const to = placementOf(board.put(arrived(board.unit(id), leg.to)));
    const tolls = tollsAlong(legs.slice(first, index + 1)).map((toll) => ({
      ...toll,
      cost: rounded(toll.cost),
    }));
    const lengths = {
      inches: rounded(inches),
      cost: rounded(cost),
      ...(tolls.length > 0 && { tolls }),
    };
    [inches, cost, first] = [0, 0, index + 1];
    report(play, { type: "move", rule: MOVE_RULES[how], unit: id, how, from, to, ...lengths });
  }
  settle(play, id, legs);
}

/** What follows from a unit's having come along these legs. */
export function settle(play: Play, id: string, legs: readonly Leg[]): void {
  const { board } = play;
  const cost = legs.reduce((sum, leg) => sum + leg.cost, 0);
  board.logTurn(id, { moved: true, spent: board.unit(id).thisTurn.spent + cost });
  losePendingSpell(play, id);
  afterMove(play, id, legs);
}
