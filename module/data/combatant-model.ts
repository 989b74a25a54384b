import {
  CHARGE_STAGES,
  GATES,
  PRESENCES,
  SIDE_IDS,
  TRIGGER_RULES,
  type BattleRecord,
  type SideId,
  type StepLog,
  type TurnLog,
} from "../rules/unit/record.ts";
import { choiceField, switchField, textField, type DataField, type Schema } from "./fields.ts";
import {
  choicesField,
  countField,
  countsField,
  groupOrNull,
  groupsField,
  idOrNull,
  numberField,
  textsField,
  turnOrNull,
} from "./record-fields.ts";
import { SystemModel } from "./system-model.ts";

const { SchemaField } = foundry.data.fields;

type FieldsOf<Data> = Record<keyof Data, DataField>;

function turnFields(): FieldsOf<TurnLog> {
  return {
    spent: numberField(),
    moved: switchField(false),
    halted: switchField(false),
    freeTurn: switchField(false),
    forcedMarch: switchField(false),
    keepsAway: switchField(false),
    changedForm: switchField(false),
    charge: choiceField(CHARGE_STAGES, "none"),
    chargeTarget: idOrNull(),
    shots: countField(),
    shotInMovement: switchField(false),
    spells: countField(),
    passedBy: switchField(false),
    tookCasualty: switchField(false),
    awed: switchField(false),
    plagued: countField(),
    plaguedPlaces: countsField(),
  };
}

function stepFields(): FieldsOf<StepLog> {
  return {
    hits: countField(),
    attacked: switchField(false),
    checked: switchField(false),
    tried: choicesField(GATES),
    passed: choicesField(GATES),
  };
}

function recordFields(): FieldsOf<BattleRecord> {
  return {
    side: choiceField(SIDE_IDS, null),
    presence: choiceField(PRESENCES, "present"),
    arrives: countField(),
    lostBefore: countField(),
    thisTurn: new SchemaField(turnFields()),
    thisStep: new SchemaField(stepFields()),
    triggers: groupsField({
      kind: choiceField(Object.keys(TRIGGER_RULES), "ordered"),
      modifier: numberField(),
    }),
    threat: groupOrNull({ hits: numberField(), away: numberField() }),
    routsSeen: textsField(),
    pursues: idOrNull(),
    firesAtWill: switchField(false),
    missileFigures: countField(),
    inside: groupOrNull({ building: textField(), width: numberField(), depth: numberField() }),
    spellsUsed: textsField(),
    pending: groupOrNull({
      spell: textField(),
      turn: countField(),
      points: groupsField({ x: numberField(), y: numberField() }),
      target: idOrNull(),
    }),
    enchanted: groupsField({ figures: countField(), until: turnOrNull() }),
    plagueCarried: countField(),
    detached: countField(),
  };
}

/** The `system` of every Combatant: the rules' `BattleRecord`. */
export class CombatantModel extends SystemModel<Combatant.Implementation> {
  declare side: SideId | null;
  /** Counts the orders that have changed this unit, so that a stale order can be told. */
  declare revision: number;
  /** For an ambush party: the token of the unit that it was detached from. */
  declare detachedFrom: string | null;

  static override defineSchema(): Schema {
    return { ...recordFields(), revision: countField(), detachedFrom: idOrNull() };
  }
}
