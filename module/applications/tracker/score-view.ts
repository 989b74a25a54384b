import { sceneOf } from "../../orders/battles.ts";
import { scoreTable } from "../../orders/objective-text.ts";
import { boardOf } from "../../orders/read-battle.ts";
import type { Board } from "../../rules/battle/board.ts";
import { scoresOf } from "../../rules/objective/score.ts";

/** The score by what this user can see, so that it tells of no ambush; at the end, the true one. */
export function scoreView(combat: CombatDoc, view: Board): object | false {
  // An objective is public, and so is the name of its unit, wherever that unit is.
  const scores = scoresOf(view.battle.result ? boardOf(combat) : view).map((it) => {
    return { ...it, name: it.name || (sceneOf(combat).tokens.get(it.objective.unit)?.name ?? "") };
  });
  return scores.length > 0 && scoreTable(scores, (side) => view.battle.sides[side].name);
}
