import { count, nullable, text } from "../rules/fields/field.ts";
import { RECORD_FIELDS, type SideId } from "../rules/unit/record.ts";
import { dataSchema, type Schema } from "./fields.ts";
import { SystemModel } from "./system-model.ts";

/** The `system` of every Combatant: the rules' `BattleRecord`. */
export class CombatantModel extends SystemModel<Combatant.Implementation> {
  declare side: SideId | null;
  /** Counts the orders that have changed this unit, so that a stale order can be told. */
  declare revision: number;
  /** For an ambush party: the token of the unit that it was detached from. */
  declare detachedFrom: string | null;

  static override defineSchema(): Schema {
    return dataSchema({ ...RECORD_FIELDS, revision: count, detachedFrom: nullable(text) });
  }
}
