import { unconditionalValues, hasQuality } from "../ability/ability.ts";
import type { Placement } from "../geometry/rect.ts";
import { changed } from "./changed.ts";
import { isTroop, type Profile, type RosterLine } from "./profile.ts";
import { BLANK_RECORD, type BattleRecord, type Presence } from "./record.ts";
import { freshStatus, type Status } from "./status.ts";

/**
 * A unit, knight, hero or building on the table; its placement is the centre of its footprint.
 * A unit is never changed in place, so what is worked out from one can be cached against it.
 */
export interface Unit extends Placement, Status, BattleRecord {
  id: string;
  name: string;
  profile: Profile;
}

export function newUnit(unit: Pick<Unit, "id" | "name" | "profile"> & Partial<Unit>): Unit {
  return changed({ x: 0, y: 0, facing: 0, ...freshStatus(unit.profile), ...BLANK_RECORD, ...unit });
}

export function standing(unit: Unit): number {
  return Math.max(0, unit.profile.figures - unit.lost);
}

/** The hits that would destroy it. */
export function hitsLeft(unit: Unit): number {
  return standing(unit) * unit.profile.hits - unit.wounds;
}

/** The roster line of the form that the unit is in. */
export function lineOf({ profile, form }: Unit): RosterLine {
  return (form === "animal" && profile.animal) || profile.line;
}

/** Its MV in flight, by its roster line, an ability or a spell; 0 if it cannot fly. */
export function flightOf(unit: Unit): number {
  return Math.max(lineOf(unit).fly, ...unconditionalValues(unit, "fly"));
}

/** hero.command: its command diameter as it now is. */
export function commandOf(unit: Unit): number {
  const { command } = unit.profile;
  const factors = command ? unconditionalValues(unit, "commandTimes") : [];
  return factors.reduce((inches, factor) => Math.ceil(inches * factor), command);
}

/** In plain view on the table. */
export function isPresent(unit: Unit): boolean {
  return unit.presence === "present" && standing(unit) > 0;
}

/** On the table, hidden on it, or still to come. */
export function isInPlay(unit: Unit): boolean {
  return standing(unit) > 0 && ["present", "ambush", "reserve"].includes(unit.presence);
}

/** Its presence, with one that marched off the table told from one that ran off it in rout. */
export function whereabouts({ presence, morale }: Unit): Presence | "withdrawn" {
  return presence === "fled" && morale !== "routed" ? "withdrawn" : presence;
}

export function enchantedFigures(unit: Unit): number {
  const figures = unit.enchanted.reduce((sum, group) => sum + group.figures, 0);
  return Math.min(standing(unit), figures);
}

export function isAloft(unit: Unit): boolean {
  return unit.altitude !== "landed";
}

/** From the declaring of its charge until that charge is spent. */
export function isCharging({ thisTurn }: Unit): boolean {
  return thisTurn.charge !== "none" && thisTurn.charge !== "spent";
}

export function isBuilding(unit: Unit): boolean {
  return unit.profile.kind === "building";
}

export function areEnemies(a: Unit, b: Unit): boolean {
  return a.side !== b.side && !isBuilding(a) && !isBuilding(b);
}

export function areFriends(a: Unit, b: Unit): boolean {
  return a.side === b.side && !isBuilding(a) && !isBuilding(b);
}

/** hero.stats and undead.rules: heroes and the undead never check. */
export function checksMorale({ profile }: Pick<Unit, "profile">): boolean {
  return isTroop(profile) && !hasQuality(profile, "fearless");
}
