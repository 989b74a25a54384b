import { battleOf } from "../../orders/battles.ts";
import { Memo } from "../../orders/memo.ts";
import { viewOf } from "../../orders/players.ts";
import { ledger } from "../../orders/queue/ledger.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { BattleEvent } from "../../rules/battle/events.ts";
import { isPresent, type Unit } from "../../rules/unit/unit.ts";
import { layers, type Layers } from "../layers.ts";
import { pieceOf } from "../scene-view.ts";
import { surroundingsOf } from "../units/surroundings.ts";
import { showEffects, type Stage } from "./show-effects.ts";
import { showTraces, trimTraces } from "./traces.ts";

const stages = new Memo<Layers, Stage>();

/** The viewed battle as this user last saw it, between orders. */
let last: { layers: Layers; board: Board } | undefined;

function stageOf(layers: Layers): Stage {
  return stages.get(layers, [], () => ({
    air: layers.effects,
    ground: layers.ground.addChildAt(new PIXI.Container(), 0),
    pin: (unit, pose) => pieceOf(unit)?.pin(pose),
  }));
}

/** Call it after each change, so that the next order has a board to be compared with. */
export function followBattle(): void {
  if (!layers || ledger().pending) return;
  const combat = battleOf(layers.scene);
  last = combat && { layers, board: viewOf(combat) };
  trimTraces(stageOf(layers).ground, last?.board);
  hideTracesFromAfar();
}

/** Where units are plain blocks, the fallen would be hundreds of specks to draw in every frame. */
function hideTracesFromAfar(): void {
  if (layers) showTraces(stageOf(layers).ground, !surroundingsOf(layers).isFar);
}

/** The hook tells only what this user's own cards tell. */
function onOrder({ combat, events }: { combat: CombatDoc; events: BattleEvent[] }): void {
  if (!layers || last?.layers !== layers || combat !== battleOf(layers.scene)) return;
  const [before, after] = [last.board, viewOf(combat)];
  // The token of a unit that has just left the table is hidden by the order itself. One that has just
  // sprung from ambush is not `visible` until the next frame.
  const sees = ({ id }: Unit): boolean => {
    const now = after.find(id);
    return !!canvas!.tokens!.get(id)?.isVisible || (!!now && !isPresent(now));
  };
  last = { layers, board: after };
  showEffects(stageOf(layers), { events, before, after, sees });
}

Hooks.on("canvasPan", hideTracesFromAfar);
(Hooks.on as (hook: string, listener: typeof onOrder) => unknown)("maztica.order", onOrder);
