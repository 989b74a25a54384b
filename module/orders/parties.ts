import type { Unit } from "../rules/unit/unit.ts";
import { boardOf } from "./read-battle.ts";
import { combatantModelOf } from "./battles.ts";

/** ambush.conceal: each unit of a battle, followed by the parties that were detached from it. */
export function unitsWithParties(combat: CombatDoc): Unit[][] {
  const board = boardOf(combat);
  const elders = new Map(
    combat.combatants.map((it) => [
      it.tokenId,
      board.find(combatantModelOf(it).detachedFrom ?? ""),
    ]),
  );
  const units = board.units().filter(({ id }) => !elders.get(id));
  const groups = new Map(units.map((unit) => [unit, [unit]]));
  for (const party of board.units()) groups.get(elders.get(party.id)!)?.push(party);
  return [...groups.values()];
}
