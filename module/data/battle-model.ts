import { inOwnLanguage } from "../content/translations.ts";
import {
  EDGES,
  STEPS,
  VERDICTS,
  type Battle,
  type Edge,
  type Result,
  type Side,
  type Step,
} from "../rules/battle/state.ts";
import { BATTLE_DEFAULTS } from "../rules/house-rules/battle-defaults.ts";
import { SIDE_IDS, type SideId } from "../rules/unit/record.ts";
import { choiceField, switchField, textField, wholeField, type Schema } from "./fields.ts";
import { choicesField, countField, groupOrNull, textsField } from "./record-fields.ts";
import { SystemModel } from "./system-model.ts";

const { NumberField, SchemaField } = foundry.data.fields;

function sideField(home: Edge): foundry.data.fields.DataField.Any {
  return new SchemaField({ name: textField(), home: choiceField(EDGES, home) });
}

/** The `system` of every Combat: the rules' `Battle`, and who plays it. */
export class BattleModel extends SystemModel<Combat.Implementation> implements Battle {
  /** False for an encounter that Foundry's own controls made. */
  declare started: boolean;
  declare players: Record<SideId, string[]>;
  /** The scale that it started with; null until then. */
  declare squareInches: number | null;
  declare sides: Record<SideId, Side>;
  declare turnLimit: number;
  declare firstShock: boolean;
  declare groundToHold: string[];
  declare zones: Record<SideId, string[]>;
  declare turn: number;
  declare step: Step;
  declare done: SideId[];
  declare initiative: SideId | null;
  declare first: SideId | null;
  declare result: Result | null;

  static override defineSchema(): Schema {
    const { initial, min, max } = BATTLE_DEFAULTS.turnLimit;
    return {
      started: switchField(false),
      players: new SchemaField({ a: textsField(), b: textsField() }),
      squareInches: new NumberField({ required: true, nullable: true, initial: null }),
      sides: new SchemaField({ a: sideField("south"), b: sideField("north") }),
      turnLimit: wholeField(initial, { min, max }),
      firstShock: switchField(false),
      groundToHold: textsField(),
      zones: new SchemaField({ a: textsField(), b: textsField() }),
      turn: countField(),
      step: choiceField(STEPS, "deployment"),
      done: choicesField(SIDE_IDS),
      initiative: choiceField(SIDE_IDS, null),
      first: choiceField(SIDE_IDS, null),
      result: groupOrNull({
        winner: choiceField(SIDE_IDS, null),
        verdict: choiceField(VERDICTS, "even"),
      }),
    };
  }

  override prepareBaseData(): void {
    for (const side of Object.values(this.sides)) side.name = inOwnLanguage(side.name);
  }

  get battle(): Battle {
    const { started, players, squareInches, ...battle } = this.toObject() as unknown as BattleModel;
    return { ...battle, sides: structuredClone(this.sides) };
  }
}
