// Generated from the declared fields by: npx vitest run -u module/rules/unit/changed
import type { Unit } from "./unit.ts";

/** A unit with some fields changed. With a spread in its place, planning a move takes twice as long. */
export function changed(unit: Unit, change?: Partial<Unit>): Unit {
  const copy: Unit = {
    x: unit.x,
    y: unit.y,
    facing: unit.facing,
    formation: unit.formation,
    frontage: unit.frontage,
    lost: unit.lost,
    wounds: unit.wounds,
    morale: unit.morale,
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
    loaded: unit.loaded,
    missileFigures: unit.missileFigures,
    inside: unit.inside,
    spellsUsed: unit.spellsUsed,
    pending: unit.pending,
    enchanted: unit.enchanted,
    grants: unit.grants,
    fearsMet: unit.fearsMet,
    plagueCarried: unit.plagueCarried,
    detached: unit.detached,
    id: unit.id,
    name: unit.name,
    profile: unit.profile,
  };
  return change ? Object.assign(copy, change) : copy;
}
