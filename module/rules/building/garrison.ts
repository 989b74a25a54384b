import { qualityHolds } from "../ability/modifiers.ts";
import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, notify, refusal, type Play } from "../battle/play.ts";
import { noteCommanderLost } from "../combat/casualties.ts";
import { touching } from "../combat/engagement.ts";
import { distance } from "../geometry/point.ts";
import { corners } from "../geometry/rect.ts";
import { freeLeg, placementOf } from "../movement/leg.ts";
import { relocate } from "../movement/relocate.ts";
import { inNearestRoom } from "../movement/room.ts";
import { changed } from "../unit/changed.ts";
import { footprint } from "../unit/footprint.ts";
import { STRUCTURE_FACTS } from "../unit/profile.ts";
import { isPresent, standing, type Unit } from "../unit/unit.ts";

function garrisonOf(board: Board, building: Unit): Unit | undefined {
  return board
    .all("garrisons")
    .find((unit) => unit.inside?.building === building.id && isPresent(unit));
}

export function isRoofed({ profile }: Unit): boolean {
  return profile.structure !== null && STRUCTURE_FACTS[profile.structure].roofed;
}

export function* entryObjections(board: Board, unit: Unit, building: Unit): Iterable<Refusal> {
  const at = { other: building.id };
  if (!isRoofed(building)) return yield hardRefusal("building.hits", "noInside", unit, at);
  if (garrisonOf(board, building)) yield hardRefusal("building.hits", "occupied", unit, at);
  if (building.burning) yield hardRefusal("building.fire", "alreadyBurning", unit, at);
  if (unit.altitude !== "landed") yield hardRefusal("flying.rules", "mustLand", unit);
  if (qualityHolds(board, unit, "mounted")) yield refusal("building.hits", "noHorses", unit);
  const { width, depth } = building.profile.base;
  const most = Math.floor(width * depth * board.rules.garrisonDensity);
  if (standing(unit) > most) {
    yield refusal("building.hits", "tooSmall", unit, { ...at, values: { most } });
  }
  if (board.battle.turn && !touching(board, unit).includes(building)) {
    yield refusal("building.hits", "notTouching", unit, at);
  }
}

/** A garrison takes the building's place and ground plan as its own footprint. */
export function indoors(unit: Unit, building: Unit): Unit {
  const inside = { building: building.id, ...building.profile.base };
  return changed(unit, { ...placementOf(building), inside });
}

/** The garrison in its ranks again, as close to the building as there is room. */
export function outdoors(board: Board, unit: Unit): Unit | undefined {
  return inNearestRoom(board, changed(unit, { inside: null }));
}

export function turnOut(play: Play, id: string): void {
  const unit = play.board.unit(id);
  const outside = outdoors(play.board, unit);
  if (outside) return relocate(play, id, [{ ...freeLeg("leave", unit, outside), inches: 0 }]);
  play.board.update(id, { lost: unit.profile.figures, wounds: 0 });
  notify(play, "building.hits", "destroyed", id);
  noteCommanderLost(play, id);
}

function fills(garrison: Unit, building: Unit): boolean {
  const [inner, outer] = [garrison, building].map((unit) => corners(footprint(unit)));
  return inner.every((corner, index) => distance(corner, outer[index]) < 0.05);
}

/** A garrison goes with a building that the GM moves, and leaves one that burns or is gone. */
export function evictGarrisons(play: Play): void {
  for (const { id } of play.board.all("garrisons")) {
    const unit = play.board.unit(id);
    if (!unit.inside || !isPresent(unit)) continue;
    const building = play.board.find(unit.inside.building);
    if (!building || !isPresent(building) || building.burning) {
      notify(play, "building.fire", "drivenOut", unit.id);
      turnOut(play, unit.id);
    } else if (!fills(unit, building)) play.board.put(indoors(unit, building));
  }
}
