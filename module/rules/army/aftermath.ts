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

/** The survivors of one unit, which an ambush may have split into parties. Those who fled return. */
export function survivorsOf(parties: readonly Unit[]): Survivors {
  const [main] = parties;
  return {
    figures: lossesOf(parties).left,
    faced: TERRORS.filter((terror) => parties.some(({ faced }) => faced.includes(terror))),
    adjustments: main.adjustments.filter(({ turns }) => turns === null),
    wounds: isBuilding(main) ? main.wounds : 0,
  };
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
