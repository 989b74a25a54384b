import { notify, report, type Play } from "../battle/play.ts";
import { sideToward } from "../geometry/contact.ts";
import { bearing, distance, EPSILON, normalFacing, type Point } from "../geometry/point.ts";
import { commands } from "../hero/command.ts";
import { losePendingSpell } from "../magic/pending.ts";
import { addTrigger, lossTriggers } from "../morale/triggers.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { footprint, reshaped } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";

export interface Blow {
  hits: number;
  /** The facing that leads away from where it came from. */
  away?: number;
  byMagic?: boolean;
  mostKills?: number;
  /** Hits from an earlier part of the same blow that felled nobody, and were not kept as wounds. */
  spare?: number;
}

export function awayFrom(source: Point, unit: Unit): number {
  return distance(source, unit) < EPSILON ? normalFacing(unit.facing + 180) : bearing(source, unit);
}

/** Straight out from the side that an enemy in contact is against. */
export function awayFromContact(enemy: Unit, unit: Unit): number {
  return normalFacing(unit.facing + sideToward(footprint(unit), footprint(enemy)) + 180);
}

/** attack.casualties: a figure goes for each full Hits, and the rest stays as wounds. */
export function casualtiesFrom(
  rules: HouseRules,
  unit: Unit,
  { hits, mostKills = Infinity, spare = 0 }: Blow,
): { fallen: number; wounds: number } {
  const most = Math.min(mostKills, standing(unit));
  const fallen = Math.floor((unit.wounds + spare + hits) / unit.profile.hits);
  if (fallen >= most) return { fallen: most, wounds: 0 };
  const keepsWounds = rules.woundsCarryOver || !isTroop(unit.profile);
  return { fallen, wounds: keepsWounds ? (unit.wounds + hits) % unit.profile.hits : 0 };
}

/** Takes a figure or a unit out of the battle, with what follows for others. */
export function noteCommanderLost(play: Play, id: string): void {
  const { board } = play;
  const unit = board.update(id, { triggers: [], threat: null, burning: false });
  losePendingSpell(play, id);
  if (!unit.profile.command) return;
  for (const other of board.units()) {
    if (commands(unit, other)) addTrigger(play, other.id, "commanderLost");
  }
}

/** Removes a blow's casualties, and gathers its morale triggers. */
export function takeHits(play: Play, id: string, blow: Blow): void {
  const { board } = play;
  const { hits, away, byMagic = false } = blow;
  const before = board.unit(id);
  if (!standing(before)) return;
  if (away !== undefined && hits > (before.threat?.hits ?? -1) && isTroop(before.profile)) {
    board.update(id, { threat: { hits, away } });
  }
  if (!hits) return;

  const { fallen, wounds } = casualtiesFrom(board.rules, before, blow);
  board.put(reshaped(board.unit(id), { lost: before.lost + fallen, wounds }));
  if (fallen) board.logTurn(id, { tookCasualty: true });
  const after = board.logStep(id, { hits: before.thisStep.hits + hits });
  report(play, { type: "casualties", unit: id, hits, fallen, wounds, standing: standing(after) });

  if (!standing(after)) {
    if (isBuilding(after)) notify(play, "building.hits", "collapses", id);
    else notify(play, "attack.casualties", isTroop(after.profile) ? "destroyed" : "slain", id);
    noteCommanderLost(play, id);
    return;
  }
  const eachTurn = board.rules.firstCasualtyEachTurn;
  for (const kind of lossTriggers(before, after, { byMagic, eachTurn })) addTrigger(play, id, kind);
}
