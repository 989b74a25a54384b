import { Field } from "../rules/battle/field.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { meleeOdds, oddsOf } from "../rules/odds/order-odds.ts";
import type { Unit } from "../rules/unit/unit.ts";

/** An order that rolls an attack, or the ghost of a unit that has moved into contact. */
export type Prospect = { order: Parameters<typeof oddsOf>[1] } | { ghost: Unit };

export interface OddsRequest {
  prospect: Prospect;
  /** Left out while the battle is as it was in the last request. */
  state?: BattleState;
}

let field: Field;

addEventListener("message", ({ data: { prospect, state } }: MessageEvent<OddsRequest>) => {
  if (state) field = new Field(state);
  const odds =
    "ghost" in prospect ? meleeOdds(field, prospect.ghost) : oddsOf(field, prospect.order);
  postMessage(odds ?? null);
});
