import type { Unit } from "./unit.ts";

/**
 * A unit with some fields changed. It is spelled out because moves are planned on thousands of
 * these: a spread is several times slower, and gives the engine many layouts to tell apart.
 */
export function changed(unit: Unit, change?: Partial<Unit>): Unit {
  const copy: Unit = {
    id: unit.id,
    name: unit.name,
    profile: unit.profile,
    x: unit.x,
    y: unit.y,
    facing: unit.facing,
    lost: unit.lost,
    wounds: unit.wounds,
    morale: unit.morale,
    formation: unit.formation,
    frontage: unit.frontage,
    form: unit.form,
    altitude: unit.altitude,
    burning: unit.burning,
    faced: unit.faced,
    adjustments: unit.adjustments,
    side: unit.side,
    presence: unit.presence,
    arrives: unit.arrives,
    lostBefore: unit.lostBefore,
    thisTurn: unit.thisTurn,
    thisStep: unit.thisStep,
    triggers: unit.triggers,
    threat: unit.threat,
    routsSeen: unit.routsSeen,
    pursues: unit.pursues,
    firesAtWill: unit.firesAtWill,
    missileFigures: unit.missileFigures,
    inside: unit.inside,
    spellsUsed: unit.spellsUsed,
    pending: unit.pending,
    enchanted: unit.enchanted,
    plagueCarried: unit.plagueCarried,
    detached: unit.detached,
  };
  return change ? Object.assign(copy, change) : copy;
}
