import { reachOf } from "../rules/movement/reach.ts";
import { movingSide } from "../rules/turn/steps.ts";
import { isBuilding, isPresent } from "../rules/unit/unit.ts";
import { barView } from "./bar/bar-view.ts";
import { barMarkup } from "./bar/order-bar.ts";
import { viewedBattle } from "./viewed-battle.ts";

/** Milliseconds, so that the step is drawn first. */
const PAUSE = 200;

/** Whether units were moving, each time so far. Their orders and guides are other code. */
const rehearsed = new Set<boolean>();

/**
 * Works out a selection and shows nothing, while the user is still looking at the table.
 * The first real one would otherwise wait for the rules and the bar's template to be compiled.
 */
export function rehearseSelection(): void {
  const battle = rehearsed.size < 2 && viewedBattle();
  if (!battle) return;
  const side = movingSide(battle.board.battle);
  if (rehearsed.has(!!side)) return;
  const unit = battle.board
    .units()
    .find((it) => isPresent(it) && !isBuilding(it) && (!side || it.side === side));
  if (!unit) return;
  rehearsed.add(!!side);
  setTimeout(() => {
    if (side) reachOf(battle.board, unit);
    void barMarkup(barView(battle, { ...battle, unit })!);
  }, PAUSE);
}
