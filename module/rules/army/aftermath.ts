import { freshStatus, TERRORS, type Adjustment, type Status, type Terror } from "../unit/status.ts";
import { isBuilding, standing, type Unit } from "../unit/unit.ts";

/** What a unit takes from one battle to the next. */
export interface Survivors {
  /** 0 for a unit that was destroyed. */
  figures: number;
  faced: Terror[];
  adjustments: Adjustment[];
  /** A building's damage: wounds heal, but walls do not. */
  wounds: number;
}

/** What a roster said of a unit as it took the field. */
export interface Baseline {
  figures: number;
  adjustments: readonly Adjustment[];
}

export interface Losses {
  figures: number;
  lost: number;
  left: number;
  pointsLost: number;
}

export function lossesOf(units: readonly Unit[]): Losses {
  const losses = { figures: 0, lost: 0, left: 0, pointsLost: 0 };
  for (const unit of units) {
    const { figures, points } = unit.profile;
    const lost = figures - standing(unit);
    losses.figures += figures;
    losses.lost += lost;
    losses.left += figures - lost;
    losses.pointsLost += Math.round(lost * points);
  }
  return losses;
}

/** A unit with its ambush parties and its freed captives back in its ranks. */
export function reunited(parties: readonly Unit[]): Unit {
  const [main] = parties;
  const freed = parties.reduce((sum, party) => sum + Math.min(party.freed, party.lost), 0);
  if (parties.length === 1 && !freed) return main;
  const { figures, lost } = lossesOf(parties);
  const faced = TERRORS.filter((terror) => parties.some(({ faced }) => faced.includes(terror)));
  return { ...main, profile: { ...main.profile, figures }, lost: lost - freed, freed: 0, faced };
}

/** The survivors of one unit, which an ambush may have split into parties. Those who fled return. */
export function survivorsOf(parties: readonly Unit[]): Survivors {
  const unit = reunited(parties);
  return {
    figures: standing(unit),
    faced: [...unit.faced],
    adjustments: unit.adjustments.filter(({ turns }) => turns === null),
    wounds: isBuilding(unit) ? unit.wounds : 0,
  };
}

function without(list: readonly Adjustment[], others: readonly Adjustment[]): Adjustment[] {
  const keyOf = ({ name, stat, value }: Adjustment): string => [stat, value, name].join();
  return list.filter((it) => !others.some((other) => keyOf(other) === keyOf(it)));
}

/**
 * The survivors, with what was done to the roster's unit while they were away. Figures added to it
 * are recruits, and join them; a lower number may be these very losses, so it is only a limit.
 */
export function withLaterEdits(survivors: Survivors, baseline: Baseline, roster: Unit): Survivors {
  const { figures } = roster.profile;
  const recruits = Math.max(0, figures - baseline.figures);
  const added = without(roster.adjustments, [...baseline.adjustments, ...survivors.adjustments]);
  const removed = without(baseline.adjustments, roster.adjustments);
  return {
    figures: Math.min(survivors.figures + recruits, figures),
    faced: TERRORS.filter((it) => survivors.faced.includes(it) || roster.faced.includes(it)),
    adjustments: [...without(survivors.adjustments, removed), ...added],
    wounds: survivors.wounds,
  };
}

/** A unit that fights again starts at what is left of it, so that no loss is counted twice. */
export function asVeteran(unit: Unit): Unit {
  const figures = standing(unit);
  if (!unit.lost || !figures) return unit;
  const frontage = Math.min(unit.frontage, figures);
  return { ...unit, profile: { ...unit.profile, figures }, lost: 0, frontage };
}

/** The status in which survivors start their next battle: rested, and drawn up as `unit` is. */
export function restedStatus(
  unit: Unit,
  { figures, faced, adjustments, wounds }: Survivors,
): Status {
  const { formation, frontage } = unit;
  const drawnUp = { formation, frontage: Math.min(frontage, figures) };
  return { ...freshStatus(unit.profile), ...drawnUp, faced, adjustments, wounds };
}
