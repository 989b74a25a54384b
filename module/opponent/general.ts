import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { chargeReach } from "../rules/charge/charge-path.ts";
import { declareCharge } from "../rules/charge/declare.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { bearing } from "../rules/geometry/point.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import { movingSide } from "../rules/turn/steps.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { countWork } from "../rules/work.ts";
import { bestCharge } from "./assault.ts";
import { ordersToForm } from "./battle-line.ts";
import { assail } from "./buildings.ts";
import { bestShot } from "./archery.ts";
import { destinationOf, march } from "./marching.ts";
import { fightToCapture } from "./objectives.ts";
import { isShooter, deploymentOrders } from "./deployment.ts";
import { enemiesOf, type Player } from "./player.ts";
import { spells } from "./casting.ts";
import { deployFromColumn } from "./formations.ts";
import { keepsBack } from "./heroes.ts";
import { matchedLine } from "./match-ups.ts";
import { orderOfMarch } from "./order-of-march.ts";
import { Queue } from "./queue.ts";
import { SOUND_TACTICS, type Tactics } from "./tactics.ts";

/** An ambush that no enemy has come near by this turn joins the battle. */
const PATIENCE = 3;

function springAmbush(board: Board, unit: Unit): Order | false {
  const [enemy] = enemiesOf(board, unit);
  const { turn } = board.battle;
  const ripe = turn && enemy && (turn >= PATIENCE || gapOf(unit, enemy) < chargeReach(board, unit));
  return !!ripe && { type: "spring", unit: unit.id, facing: bearing(unit, enemy) };
}

function charge(board: Board, unit: Unit): Order | undefined {
  if (firstOf(declareCharge.unitObjections(board, unit))) return undefined;
  if (keepsBack(board, unit) || exitsOf(board.battle, unit).length) return undefined;
  if (isShooter(board, unit) || deployFromColumn(board, unit)) return undefined;
  const order = bestCharge(board, unit);
  // It does not leave a wall, or ground that it is to keep.
  return order && destinationOf(board, unit) && order;
}

/** The computer opponent. It asks the rules what each order would do, and weighs that. */
export function general(changes: Partial<Tactics> = {}): Player {
  const tactics = { ...SOUND_TACTICS, ...changes };
  return {
    // Whoever moves first picks his fights, and can leave one with no parting blow.
    chooseFirst: (_board, side) => side,

    plan(board) {
      const queues = tactics.drills && movingSide(board.battle);
      return queues ? general({ ...tactics, queue: new Queue() }) : this;
    },

    inOrder: (view, army) => orderOfMarch(view, army, tactics),

    drawUp: (board, _force, army) =>
      tactics.drills ? ordersToForm(board, matchedLine(board, army))! : [],

    *propose(board, unit) {
      countWork(movingSide(board.battle) ? "march" : "choice");
      if (unit.presence === "ambush") return yield springAmbush(board, unit);
      yield fightToCapture(board, unit);
      switch (board.battle.step) {
        case "deployment":
          yield* deploymentOrders(board, unit, tactics);
          return yield* tactics.casts ? spells(board, unit) : [];
        case "charge":
          return yield tactics.charges && charge(board, unit);
        case "firstMove":
        case "secondMove":
          return yield* march(board, unit, tactics);
        case "magic":
          return yield* tactics.casts ? spells(board, unit) : [];
        case "melee":
          return yield* assail(board, unit, () => destinationOf(board, unit));
        case "missile":
          return yield bestShot(board, unit);
      }
    },
  };
}

export const GENERAL: Player = general();
