import { notify, report, type Play } from "../battle/play.ts";
import { sideToward } from "../geometry/contact.ts";
import { bearing, distance, EPSILON, normalFacing, type Point } from "../geometry/point.ts";
import { commands } from "../hero/command.ts";
import { losePendingSpell } from "../magic/pending.ts";
import { addTrigger, lossTriggers } from "../morale/triggers.ts";
import type { RulesTable } from "../table/rules-table.ts";
import { footprint, reshaped } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";

export interface Blow {
  hits: number;
  /** The facing that leads away from where it came from. */
  away?: number;
  byMagic?: boolean;
  mostKills?: number;
}

export function awayFrom(source: Point, unit: Unit): number {
  return distance(source, unit) < EPSILON ? normalFacing(unit.facing + 180) : bearing(source, unit);
}

/** Straight out from the side that an enemy in contact is against. */
export function awayFromContact(enemy: Unit, unit: Unit): number {
  return normalFacing(unit.facing + sideToward(footprint(unit), footprint(enemy)) + 180);
}

/** attack.casualties: a figure goes for each full Hits, and the rest stays as wounds. */
export function tollOf(
  rules: RulesTable,
  unit: Unit,
  { hits, mostKills = Infinity }: Blow,
): { fallen: number; wounds: number } {
  const most = Math.min(mostKills, standing(unit));
  const fallen = Math.floor((unit.wounds + hits) / unit.profile.hits);
  if (fallen >= most) return { fallen: most, wounds: 0 };
  const keepsWounds = rules.woundsCarryOver || !isTroop(unit.profile);
  return { fallen, wounds: keepsWounds ? (unit.wounds + hits) % unit.profile.hits : 0 };
}

/** Takes a figure or a unit out of the battle, with what follows for others. */
export function mourn(play: Play, id: string): void {
  const { field } = play;
  const unit = field.update(id, { triggers: [], threat: null, burning: false });
  losePendingSpell(play, id);
  if (!unit.profile.command) return;
  for (const other of field.units()) {
    if (commands(unit, other)) addTrigger(play, other.id, "commanderLost");
  }
}

/** Removes a blow's casualties, and gathers its morale triggers. */
export function takeHits(play: Play, id: string, blow: Blow): void {
  const { field } = play;
  const { hits, away, byMagic = false } = blow;
  const before = field.unit(id);
  if (!standing(before)) return;
  if (away !== undefined && hits > (before.threat?.hits ?? -1) && isTroop(before.profile)) {
    field.update(id, { threat: { hits, away } });
  }
  if (!hits) return;

  const { fallen, wounds } = tollOf(field.rules, before, blow);
  field.put(reshaped(field.unit(id), { lost: before.lost + fallen, wounds }));
  if (fallen) field.logTurn(id, { tookCasualty: true });
  const after = field.logStep(id, { hits: before.thisStep.hits + hits });
  report(play, { type: "casualties", unit: id, hits, fallen, wounds, standing: standing(after) });

  if (!standing(after)) {
    if (isBuilding(after)) notify(play, "building.hits", "collapses", id);
    else notify(play, "attack.casualties", isTroop(after.profile) ? "destroyed" : "slain", id);
    mourn(play, id);
    return;
  }
  const eachTurn = field.rules.firstCasualtyEachTurn;
  for (const kind of lossTriggers(before, after, { byMagic, eachTurn })) addTrigger(play, id, kind);
}
