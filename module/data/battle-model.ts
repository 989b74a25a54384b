/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- the schema sets each field */
import { inOwnLanguage } from "../content/translations.ts";
import { BATTLE_FIELDS, type Battle } from "../rules/battle/state.ts";
import { decimal, flag, group, list, nullable, text, type Values } from "../rules/fields/field.ts";
import { dataSchema, type Schema } from "./fields.ts";
import { SystemModel } from "./system-model.ts";

const FIELDS = {
  ...BATTLE_FIELDS,
  /** False for an encounter that Foundry's own controls made. */
  started: flag,
  players: group({ a: list(text), b: list(text) }),
  /** The scale that it started with; null until then. */
  squareInches: nullable(decimal()),
};

export interface BattleModel extends Values<typeof FIELDS> {}

/** The `system` of every Combat: the rules' `Battle`, and who plays it. */
export class BattleModel extends SystemModel<Combat.Implementation> {
  static override defineSchema(): Schema {
    return dataSchema(FIELDS);
  }

  override prepareBaseData(): void {
    for (const side of Object.values(this.sides)) side.name = inOwnLanguage(side.name);
  }

  get battle(): Battle {
    const { started, players, squareInches, ...battle } = this.toObject() as unknown as BattleModel;
    return { ...battle, sides: structuredClone(this.sides) };
  }
}
