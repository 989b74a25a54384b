import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { resolveOrder, type Outcome } from "../rules/battle/resolve.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import type { Dice } from "../rules/dice.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import { armyOf } from "../rules/objective/standing.ts";
import type { Force } from "../rules/turn/side-commands.ts";
import { type SideId, otherSide } from "../rules/unit/record.ts";
import { isPresent, type Unit } from "../rules/unit/unit.ts";
import { worth } from "./evaluation.ts";
import { GAMBITS, type Gambit } from "./gambits.ts";
import { playSide, sideToPlay } from "./play-out.ts";
import { enemiesOf, type Player } from "./player.ts";
import { gainOf, meleeGainOf, prospectsOf } from "./prospects.ts";

export interface Effort {
  /** The work allowed for a step: each order tried counts one, and so does each unit asked for one. */
  budget: number;
  /** The turns after the present one that each trial plays. Short ones come first, to sift plans cheaply. */
  horizons: readonly number[];
  /** The least gain, in shares of an army, for which the best plan so far is given up. */
  margin: number;
}

const EFFORT: Effort = { budget: 9000, horizons: [0, 0, 0, 1, 1, 1, 1, 1], margin: 0.003 };

/** Inches from the enemy within which a unit's choices are searched. */
const FRAY = 24;

/** What a gain counts for beside one that comes a turn sooner, and so is surer. */
const DISCOUNT = 0.7;

/** Dice that fall evenly over their faces, each so far into its share of them. */
function evenDice(offset: number): Dice {
  return (count, faces) =>
    Array.from({ length: count }, (_, die) => 1 + Math.floor((faces * (die + offset)) / count));
}

/** The dice of each trial, which every plan meets. They give each side the initiative in turn, and checks of 9 to 13. */
const THROWS = [0.39, 0.55, 0.7, 0.45, 0.62, 0.3, 0.5, 0.78].map((offset, at): Dice => {
  const dice = evenDice(offset);
  return at % 2 ? (...pool) => dice(...pool).reverse() : dice;
});

/** One way in which a plan might differ. */
type Change = (plan: Player) => Player;

/** The best plan for one step, of those that it is offered. */
class Search {
  #best: Player;
  #work = 0;
  /** What the best plan gains in each trial. */
  #gains: number[] = [];
  /** The orders of each plan that was tried, since many plans come to the same. */
  readonly #tried = new Set<string>();
  readonly #armyWorth: number;

  constructor(
    readonly board: Board,
    readonly force: Force,
    readonly model: Player,
    readonly effort: Effort,
  ) {
    this.#best = model;
    this.#armyWorth = armyOf(board, force.side).reduce((sum, unit) => sum + worth(unit), 0) || 1;
    this.#isNew(this.#open(model, 0).orders);
  }

  /** Says whether a change betters the best plan. One that falls behind is dropped early. */
  adopts(change: Change): boolean {
    if (this.#work >= this.effort.budget) return false;
    const plan = change(this.#best);
    const gains: number[] = [];
    let lead = 0;
    for (const at of this.effort.horizons.keys()) {
      const { orders, playOn } = this.#open(plan, at);
      if (!at && !this.#isNew(orders)) return false;
      if (this.#work >= this.effort.budget) return false;
      this.#gains[at] ??= this.#open(this.#best, at).playOn();
      gains[at] = playOn();
      lead += gains[at] - this.#gains[at];
      // A plan that is a hair behind on its first trial gets a second.
      if (lead <= (at - 0.5) * this.effort.margin) return false;
    }
    [this.#best, this.#gains] = [plan, gains];
    return true;
  }

  #isNew(orders: readonly Order[]): boolean {
    const { size } = this.#tried;
    return this.#tried.add(JSON.stringify(orders)).size > size;
  }

  /** Carries a plan out on a fork. `playOn` lets the model play both sides, and gives the gain. */
  #open(plan: Player, trial: number): { orders: Order[]; playOn(): number } {
    const [dice, turns] = [THROWS[trial], this.effort.horizons[trial]];
    const board = this.board.fork();
    const { side: own, command } = this.force;
    const { turn: first } = board.battle;
    const orders: Order[] = [];
    let gain = 0;
    const carryOut = (order: Order): Outcome => {
      const weight = DISCOUNT ** (board.battle.turn - first);
      const outcome = resolveOrder(board, order, { dice });
      gain += weight * gainOf(board, outcome, own);
      orders.push(order);
      this.#work++;
      return outcome;
    };
    const play = (side: SideId, player: Player, command?: string): void => {
      this.#work += board.units().length / 2;
      playSide(board, side, player, carryOut, command);
    };
    play(own, plan, command);
    const playOn = (): number => {
      while (!board.battle.result && board.battle.turn <= first + turns) {
        const side = sideToPlay(board);
        if (side) play(side, this.model);
        else carryOut({ type: "closeStep" });
      }
      if (!board.battle.result) gain += DISCOUNT ** turns * meleeGainOf(board, own);
      return gain / this.#armyWorth + prospectsOf(board, own);
    };
    return { orders, playOn };
  }
}

function withGambit({ propose }: Gambit, units: readonly Unit[]): Change {
  const ids = new Set(units.map(({ id }) => id));
  return (plan) => ({
    ...plan,
    propose: (board, unit) => (ids.has(unit.id) ? propose : plan.propose)(board, unit),
  });
}

const otherWayRound: Change = (plan) => ({
  ...plan,
  chooseFirst: (board, side) => otherSide(plan.chooseFirst(board, side)),
});

/** The units whose choices tell within the search's sight, as a march to an exit does not. Nearest first. */
function inTheFray(board: Board, army: readonly Unit[]): Unit[] {
  return army
    .filter(
      (unit) => isPresent(unit) && unit.morale === "good" && !exitsOf(board.battle, unit).length,
    )
    .flatMap((unit) => {
      const [enemy] = enemiesOf(board, unit);
      return enemy ? [{ unit, gap: gapOf(unit, enemy) }] : [];
    })
    .filter(({ gap }) => gap <= FRAY)
    .sort((a, b) => a.gap - b.gap)
    .map(({ unit }) => unit);
}

/** The likeliest to tell come first, since a search may not get to the last. */
function* changesFor(board: Board, army: readonly Unit[]): Iterable<Change> {
  const { step } = board.battle;
  if (step === "initiative") yield otherWayRound;
  const free = inTheFray(board, army);
  for (const gambit of GAMBITS[step] ?? []) {
    const suited = free.filter((unit) => gambit.suits(board, unit));
    if (gambit.isForAll && suited.length > 1) yield withGambit(gambit, suited);
    for (const unit of suited) yield withGambit(gambit, [unit]);
  }
}

/**
 * The planner, but it first tries other ways of playing the step on forks of what it can see.
 * On those forks `model` stands in for it and for the enemy.
 */
export function searching(planner: Player, model = planner, effort: Effort = EFFORT): Player {
  return {
    ...planner,
    plan(board, force, army) {
      let plan = planner.plan?.(board, force, army) ?? planner;
      const changes = [...changesFor(board, army)];
      if (!changes.length) return plan;
      const search = new Search(board, force, model, effort);
      // What failed before another change was made may succeed after it.
      for (let before: Player | undefined; before !== plan;) {
        before = plan;
        for (const change of changes) if (search.adopts(change)) plan = change(plan);
      }
      return plan;
    },
  };
}
