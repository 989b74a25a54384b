import type { Board, MutableBoard } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder, type Outcome } from "../rules/battle/resolve.ts";
import type { Dice } from "../rules/dice.ts";
import { armyOf } from "../rules/objective/standing.ts";
import type { Force } from "../rules/turn/side-commands.ts";
import type { SideId } from "../rules/unit/record.ts";
import { countWork } from "../rules/work.ts";
import { worth } from "./evaluation.ts";
import { playSide, sideToPlay } from "./play-out.ts";
import type { Player } from "./player.ts";
import { gainOf, meleeGainOf, prospectsOf } from "./prospects.ts";
import { diceOf, type Trial } from "./trials.ts";

/** What a plan gains, in shares of an army: by the end of this turn, and by the next beyond that. */
export interface Gain {
  now: number;
  later: number;
}

/** What the next round of a melee counts for beside one that is fought, and so is surer. */
const UNFOUGHT = 0.5;

/** A plan for a step, carried out on a fork of its side's view. */
export class Rehearsal {
  readonly orders: Order[] = [];
  readonly #board: MutableBoard;
  readonly #dice: Dice;
  readonly #turn: number;
  readonly #armyWorth: number;
  #gained = 0;

  constructor(
    view: Board,
    readonly force: Force,
    plan: Player,
    readonly trial: Trial,
  ) {
    this.#board = view.fork();
    this.#dice = diceOf(trial);
    this.#turn = view.battle.turn || 1;
    this.#armyWorth = armyOf(view, force.side).reduce((sum, unit) => sum + worth(unit), 0) || 1;
    this.#play(force.side, plan, force.command);
  }

  /** Lets `model` lead both sides from there. */
  playOn(model: Player): Gain {
    const now = this.#gainBy(this.#turn, model);
    return { now, later: this.trial.isLong ? this.#gainBy(this.#turn + 1, model) - now : 0 };
  }

  #gainBy(turn: number, model: Player): number {
    const [board, own] = [this.#board, this.force.side];
    while (!board.battle.result && board.battle.turn <= turn) {
      const side = sideToPlay(board);
      if (side) this.#play(side, model);
      else this.#carryOut({ type: "closeStep" });
    }
    const unfought = board.battle.result ? 0 : UNFOUGHT * meleeGainOf(board, own);
    return (this.#gained + unfought) / this.#armyWorth + prospectsOf(board, own);
  }

  #play(side: SideId, player: Player, command?: string): void {
    playSide(this.#board, side, player, this.#carryOut.bind(this), command);
  }

  #carryOut(order: Order, overrule = false): Outcome {
    const lastTurn = this.#turn + Number(this.trial.isLong);
    const outcome = resolveOrder(this.#board, order, { dice: this.#dice, overrule, lastTurn });
    this.#gained += gainOf(this.#board, outcome, this.force.side);
    this.orders.push(order);
    countWork("order");
    return outcome;
  }
}
