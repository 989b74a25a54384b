import { freshStatus } from "../../module/rules/unit/status.ts";
import type { Unit } from "../../module/rules/unit/unit.ts";
import { battleStateOf } from "./battle-state.ts";
import { checkedModel } from "./data-models.ts";
import { findEntry, type Entry } from "./entries.ts";
import type { ScenarioSource } from "./scenario-source.ts";

/** One piece on a scenario's table: its actor, and the same as the rules see it. */
export interface Piece {
  entry: Entry;
  unit: Unit;
}

export function piecesOf(source: ScenarioSource): Piece[] {
  return battleStateOf(source).units.map((unit, index) => {
    const { troop, name, figures } = source.units[index];
    if (!troop) throw new Error(`${source.key}, ${unit.name}: a bundled unit needs a troop`);
    const original = findEntry("troops", troop);
    const { profile, frontage, formation, form } = unit;
    const status = { ...freshStatus(profile), frontage, formation, form };
    const given = { ...original.system, ...(figures && { figures }), status };
    const system = checkedModel(original.type, given).toObject();
    return { entry: { ...original, key: unit.id, name: name ?? original.name, system }, unit };
  });
}
