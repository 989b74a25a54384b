import { hasQuality } from "../ability/ability.ts";
import { WEAPON_RULES } from "../ability/weapons.ts";
import type { Refusal } from "../battle/events.ts";
import { hardRefusal, refusal } from "../battle/play.ts";
import { isTroop } from "../unit/profile.ts";
import { irregularFrontage, type Formation } from "../unit/status.ts";
import { lineOf, standing, type Unit } from "../unit/unit.ts";

/** formation.column */
const COLUMN_WIDTH = 3;

/** Why the unit can never stand in a formation. */
export function formationRefusal(unit: Unit, formation: Formation): Refusal | undefined {
  const { maztican, training, kind } = unit.profile;
  const details = { terms: { formation: `Formation.${formation}` } };
  const special = (reason: Refusal["reason"]): Refusal =>
    refusal("formation.special", reason, unit, details);

  if (!isTroop(unit.profile)) return hardRefusal("hero.stats", "noFormation", unit);
  if (maztican && (formation === "shieldWall" || formation === "pikeBlock")) {
    return special("notMaztican");
  }
  if (formation === "irregular" || formation === "column") return undefined;
  if (training === "irregular" && kind !== "knight" && (maztican || formation !== "skirmish")) {
    return refusal("formation.irregulars", "irregularsOnly", unit, details);
  }
  const { weapon, missileAttack } = lineOf(unit);
  if (formation === "shieldWall" && !hasQuality(unit.profile, "shieldWall"))
    return special("noShields");
  if (formation === "pikeBlock" && !WEAPON_RULES[weapon].pikeBlock) return special("noPikes");
  if (formation === "mixedLine" && !missileAttack) return special("noMissileRanks");
  return undefined;
}

/** The widest that the unit's figures can stand in a formation. */
export function widestFrontage(unit: Unit, formation: Formation): number {
  const figures = standing(unit);
  if (formation === "column") return Math.min(figures, COLUMN_WIDTH);
  if (formation === "mixedLine") return Math.max(1, figures - 1);
  return formation === "irregular" ? irregularFrontage(figures, figures) : figures;
}

export function frontageRefusal(
  unit: Unit,
  formation: Formation,
  frontage: number,
): Refusal | undefined {
  const most = widestFrontage(unit, formation);
  if (frontage <= most) return undefined;
  const details = { values: { most }, terms: { formation: `Formation.${formation}` } };
  if (formation === "column") return refusal("formation.column", "tooWide", unit, details);
  if (formation === "irregular") return refusal("formation.irregulars", "tooWide", unit, details);
  return refusal("formation.special", "tooWide", unit, details);
}

/** Whether the unit has the benefits of close, straight ranks. morale.shaken takes them away. */
export function keepsRanks(unit: Unit): boolean {
  if (unit.morale !== "good" || unit.inside || !isTroop(unit.profile)) return false;
  if (unit.formation === "column") return unit.profile.training === "regular";
  return unit.formation !== "irregular" && unit.formation !== "skirmish";
}

export function holds(unit: Unit, formation: "shieldWall" | "pikeBlock"): boolean {
  return unit.formation === formation && keepsRanks(unit);
}

/** formation.elite-skirmish: knights are spared the limits of ordinary skirmishers. */
export function isOrdinarySkirmisher(unit: Unit): boolean {
  return unit.formation === "skirmish" && unit.profile.kind === "unit";
}
