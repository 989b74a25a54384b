import type { Board } from "../rules/battle/board.ts";
import type { Force } from "../rules/turn/side-commands.ts";
import { workDone } from "../rules/work.ts";
import type { Player } from "./player.ts";
import { Rehearsal, type Gain } from "./rehearsal.ts";
import { trialsFor, type Trial, type Trials } from "./trials.ts";

/** One way in which a plan might differ. It gives the same plan if it has nothing to change. */
export type Change<Plan> = (plan: Plan) => Plan;

export interface Terms {
  view: Board;
  force: Force;
  /** It leads both sides once the step is played. */
  model: Player;
  /** In the units of `workDone`. */
  budget: number;
}

/** There is none for a plan that cannot be carried out. */
type PlayerOf<Plan> = (plan: Plan) => Player | undefined;

interface Entrant<Plan> {
  plan: Plan;
  player: Player;
  /** In the trials that it has met so far. */
  gains: Gain[];
}

interface Finalist<Plan> {
  change: Change<Plan>;
  entrant: Entrant<Plan>;
  lead: number;
}

/** The next turn is so much a matter of chance that so many trials with no gain are averaged in. */
const DOUBT = 3;

/** The share of the work left that may go on heats before the finals are held. */
const HEATS = 0.5;

/** Betters a plan one change at a time. Each meets a few short trials, and the best meet the rest. */
class Search<Plan> {
  readonly #rules: Trials;
  readonly #trials: readonly Trial[];
  readonly #end: number;
  /** The orders of each plan that was tried, since many plans come to the same. */
  readonly #tried = new Set<string>();
  #best: Entrant<Plan>;

  constructor(
    first: Plan,
    readonly playerOf: PlayerOf<Plan>,
    readonly terms: Terms,
  ) {
    this.#rules = trialsFor(terms.view.battle.step);
    this.#trials = [...this.#rules.heats, ...this.#rules.finals];
    this.#end = workDone() + terms.budget;
    this.#best = this.#enter(first)!;
  }

  bestAfter(changes: readonly Change<Plan>[]): Plan {
    const waiting = [...changes];
    while (waiting.length && workDone() < this.#end) {
      const before = this.#best;
      const { met, finalists } = this.#holdHeats(waiting);
      for (const { change, entrant } of finalists.sort((a, b) => b.lead - a.lead)) {
        if (workDone() >= this.#end) break;
        const rival = this.#best === before ? entrant : this.#challenger(change);
        if (rival && this.#winsFinals(rival)) this.#best = rival;
      }
      // What failed before another change was made may succeed after it.
      if (this.#best !== before) waiting.push(...met);
    }
    return this.#best.plan;
  }

  /** Takes changes from the head of `waiting`. */
  #holdHeats(waiting: Change<Plan>[]): { met: Change<Plan>[]; finalists: Finalist<Plan>[] } {
    const { heats, margin, patience } = this.#rules;
    const end = workDone() + HEATS * (this.#end - workDone());
    const met: Change<Plan>[] = [];
    const finalists: Finalist<Plan>[] = [];
    while (waiting.length && workDone() < end) {
      const change = waiting.shift()!;
      met.push(change);
      const entrant = this.#challenger(change);
      const lead = entrant ? this.#leadOf(entrant, heats.length) : 0;
      if (entrant && lead > margin / 2 - patience) finalists.push({ change, entrant, lead });
    }
    return { met, finalists };
  }

  /** One that is far ahead, or falls behind, meets no more of them. */
  #winsFinals(entrant: Entrant<Plan>): boolean {
    const { heats, finals, sure, patience, margin } = this.#rules;
    for (let met = 0; met <= finals.length; met++) {
      const lead = this.#leadOf(entrant, heats.length + met);
      const doubt = 1 - met / finals.length;
      if (lead > margin + doubt * sure) return true;
      if (lead <= margin - doubt * (margin / 2 + patience)) return false;
      if (workDone() >= this.#end) return lead > margin + (doubt * sure) / 3;
    }
    return false;
  }

  #challenger(change: Change<Plan>): Entrant<Plan> | undefined {
    const plan = change(this.#best.plan);
    return plan === this.#best.plan ? undefined : this.#enter(plan);
  }

  /** There is none for a plan that comes to the same orders as an earlier one. */
  #enter(plan: Plan): Entrant<Plan> | undefined {
    const player = this.playerOf(plan);
    if (!player) return undefined;
    const rehearsal = this.#rehearse(player, 0);
    const { size } = this.#tried;
    if (this.#tried.add(JSON.stringify(rehearsal.orders)).size === size) return undefined;
    return { plan, player, gains: [rehearsal.playOn(this.terms.model)] };
  }

  #rehearse(player: Player, trial: number): Rehearsal {
    return new Rehearsal(this.terms.view, this.terms.force, player, this.#trials[trial]);
  }

  /** Over the best plan, by the first so many trials. */
  #leadOf(entrant: Entrant<Plan>, count: number): number {
    let [now, later, longTrials] = [0, 0, 0];
    for (const [at, { isLong }] of this.#trials.slice(0, count).entries()) {
      const [own, other] = [entrant, this.#best].map(
        ({ player, gains }) => (gains[at] ??= this.#rehearse(player, at).playOn(this.terms.model)),
      );
      now += own.now - other.now;
      later += own.later - other.later;
      if (isLong) longTrials++;
    }
    return now / count + later / (longTrials + DOUBT);
  }
}

/** The best plan for a step that some of the changes make of the first, which must be possible. */
export function bestPlan<Plan>(
  first: Plan,
  changes: readonly Change<Plan>[],
  playerOf: PlayerOf<Plan>,
  terms: Terms,
): Plan {
  return changes.length ? new Search(first, playerOf, terms).bestAfter(changes) : first;
}
