import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder, type Outcome } from "../rules/battle/resolve.ts";
import { TURN_STEPS } from "../rules/battle/state.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { seededDice, type Dice } from "../rules/dice.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import type { Force } from "../rules/turn/side-commands.ts";
import { otherSide } from "../rules/unit/record.ts";
import { isPresent, type Unit } from "../rules/unit/unit.ts";
import { GAMBITS, type Gambit } from "./gambits.ts";
import { playSide, sideToPlay } from "./play-out.ts";
import { enemiesOf, type Player } from "./player.ts";
import { prospectsOf } from "./prospects.ts";

export interface Effort {
  /** The work allowed for a step: each order tried counts one, and so does each unit asked for one. */
  budget: number;
  /** How many throws of the dice a plan must win over, to replace the best so far. */
  samples: number;
  /** How many turns after the present one are played. */
  turns: number;
  /** The least gain in prospects that is taken for more than luck. */
  margin: number;
}

const EFFORT: Effort = { budget: 3500, samples: 3, turns: 1, margin: 0.005 };

/** Inches from the enemy within which a unit's choices are searched. */
const FRAY = 30;

const OFFSETS = 1024;

/** Pools fall evenly over the faces, so that few samples tell plans apart. Checks stay chancy. */
function evenDice(seed: number): Dice {
  const dice = seededDice(seed);
  return (count, faces) => {
    const draws = dice(2, OFFSETS).map((draw) => (draw - 1) / OFFSETS);
    const rolls: number[] = [];
    for (let die = 0; die < count; die++) {
      rolls.push(1 + Math.floor(faces * (count > 2 ? (die + draws[0]) / count : draws[die])));
    }
    return rolls;
  };
}

/** The best plan for one step, of those that it is offered. Every plan meets the same dice. */
class Search {
  best: Player;
  #work = 0;
  /** The best plan's prospects in each sample. */
  #prospects: number[] = [];
  /** The orders of each plan that was tried, since many plans come to the same. */
  readonly #tried = new Set<string>();

  constructor(
    readonly board: Board,
    readonly force: Force,
    readonly planner: Player,
    readonly effort: Effort,
  ) {
    this.best = planner;
    this.#isNew(planner);
  }

  get isSpent(): boolean {
    return this.#work >= this.effort.budget;
  }

  /** Gives true if the plan is the new best. One that falls behind is dropped early. */
  offer(plan: Player): boolean {
    if (this.isSpent || !this.#isNew(plan)) return false;
    const { samples, margin } = this.effort;
    const prospects: number[] = [];
    let gain = 0;
    for (let sample = 0; sample < samples; sample++) {
      if (this.isSpent) return false;
      this.#prospects[sample] ??= this.#playAhead(this.best, sample);
      prospects[sample] = this.#playAhead(plan, sample);
      gain += prospects[sample] - this.#prospects[sample];
      if (gain <= margin * (sample + 1)) return false;
    }
    [this.best, this.#prospects] = [plan, prospects];
    return true;
  }

  #isNew(plan: Player): boolean {
    const { size } = this.#tried;
    return this.#tried.add(JSON.stringify(this.#open(plan, 0).orders)).size > size;
  }

  /** A fork on which the plan has been carried out. */
  #open(plan: Player, sample: number) {
    const board = this.board.fork();
    const orders: Order[] = [];
    let [moment, dice] = ["", evenDice(0)];
    const carryOut = (order: Order): Outcome => {
      // Fresh dice for each step, or one more roll in a plan would change all its luck after.
      const { turn, step } = board.battle;
      if (moment !== turn + step) {
        moment = turn + step;
        dice = evenDice(sample * 10_000 + turn * 10 + TURN_STEPS.findIndex((it) => it === step));
      }
      this.#work++;
      orders.push(order);
      return resolveOrder(board, order, { dice });
    };
    this.#work += board.units().length / 2;
    playSide(board, this.force.side, plan, carryOut, this.force.command);
    return { board, orders, carryOut };
  }

  /** The prospects after the plan, once the planner has played on for both sides. */
  #playAhead(plan: Player, sample: number): number {
    const { board, carryOut } = this.#open(plan, sample);
    const lastTurn = this.board.battle.turn + this.effort.turns;
    while (!board.battle.result && board.battle.turn <= lastTurn) {
      const side = sideToPlay(board);
      this.#work += board.units().length / 2;
      if (side) playSide(board, side, this.planner, carryOut);
      else carryOut({ type: "closeStep" });
    }
    return prospectsOf(board, this.force.side);
  }
}

function withGambit(plan: Player, gambit: Gambit, units: readonly Unit[]): Player {
  const ids = new Set(units.map(({ id }) => id));
  return {
    ...plan,
    propose: (board, unit) => (ids.has(unit.id) ? gambit : plan.propose)(board, unit),
  };
}

/** The units whose choices tell within the search's sight, as a march to an exit does not. Nearest first. */
function inTheFray(board: Board, army: readonly Unit[]): Unit[] {
  return army
    .filter((unit) => isPresent(unit) && !exitsOf(board.battle, unit).length)
    .flatMap((unit) => {
      const [enemy] = enemiesOf(board, unit);
      return enemy ? [{ unit, gap: gapOf(unit, enemy) }] : [];
    })
    .filter(({ gap }) => gap <= FRAY)
    .sort((a, b) => a.gap - b.gap)
    .map(({ unit }) => unit);
}

/** The planner, but it first tries other ways of playing the step on forks of what it can see. */
export function searching(planner: Player, effort: Effort = EFFORT): Player {
  return {
    ...planner,
    plan(board, force, army) {
      const { step } = board.battle;
      const gambits = GAMBITS[step];
      if (!gambits && step !== "initiative") return planner;
      const search = new Search(board, force, planner, effort);
      if (!gambits) {
        search.offer({ ...planner, chooseFirst: (...to) => otherSide(planner.chooseFirst(...to)) });
        return search.best;
      }
      const free = inTheFray(board, army);
      for (const gambit of gambits) search.offer(withGambit(planner, gambit, free));
      for (const gambit of [planner.propose, ...gambits]) {
        for (const unit of free) search.offer(withGambit(search.best, gambit, [unit]));
      }
      return search.best;
    },
  };
}
