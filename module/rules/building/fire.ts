import { notify, type Play } from "../battle/play.ts";
import { takeHits } from "../combat/casualties.ts";
import { STRUCTURE_FACTS } from "../unit/profile.ts";
import { isPresent, type Unit } from "../unit/unit.ts";

/** building.fire: stone and adobe cannot burn. */
export function canBurn({ profile }: Unit): boolean {
  return profile.structure !== null && STRUCTURE_FACTS[profile.structure].burns;
}

export function setAlight(play: Play, id: string): void {
  const building = play.board.unit(id);
  if (!canBurn(building) || building.burning || !isPresent(building)) return;
  play.board.update(id, { burning: true });
  notify(play, "building.fire", "catchesFire", id);
}

/** At the end of each turn. */
export function burnBuildings(play: Play): void {
  const hits = play.board.rules.fireHits;
  for (const building of play.board.units()) {
    if (!building.burning || !canBurn(building) || !isPresent(building)) continue;
    notify(play, "building.fire", "burns", building.id, { values: { hits } });
    takeHits(play, building.id, { hits });
  }
}
