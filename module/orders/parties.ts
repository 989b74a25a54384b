import type { Unit } from "../rules/unit/unit.ts";
import { fieldOf } from "./battle-field.ts";
import { combatantModelOf } from "./battles.ts";
import type { CombatDoc } from "./documents.ts";

/** ambush.conceal: each unit of a battle, followed by the parties that were detached from it. */
export function unitsWithParties(combat: CombatDoc): Unit[][] {
  const field = fieldOf(combat);
  const elders = new Map(
    combat.combatants.map((it) => [
      it.tokenId,
      field.find(combatantModelOf(it).detachedFrom ?? ""),
    ]),
  );
  const units = field.units().filter(({ id }) => !elders.get(id));
  const groups = new Map(units.map((unit) => [unit, [unit]]));
  for (const party of field.units()) groups.get(elders.get(party.id)!)?.push(party);
  return [...groups.values()];
}
