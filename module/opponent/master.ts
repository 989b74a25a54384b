import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import type { Force } from "../rules/turn/side-commands.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { otherSide, type SideId } from "../rules/unit/record.ts";
import { isPresent, type Unit } from "../rules/unit/unit.ts";
import { ordersToForm, rearrangements, type BattleLine } from "./battle-line.ts";
import { asideOf, isShooter } from "./deployment.ts";
import { GAMBITS, type Gambit } from "./gambits.ts";
import { matchedLine } from "./match-ups.ts";
import { enemiesOf, type Player } from "./player.ts";
import { bestPlan, type Change, type Terms } from "./search.ts";

/** The work allowed for a step. */
const BUDGET = 2_300_000;

/** The share of it for deploying, which comes before the engine has made the planner quick. */
const FOR_A_LINE = 0.42;

/** Inches from the enemy within which a unit's choices are searched. */
const FRAY = 24;

/** The gambit of each unit that has one, by its id. */
type Gambits = ReadonlyMap<string, Gambit>;

/** The units whose choices tell within the search's sight, as a march to an exit does not. Nearest first. */
function inTheFray(board: Board, army: readonly Unit[]): Unit[] {
  return army
    .filter(
      (unit) => isPresent(unit) && unit.morale !== "routed" && !exitsOf(board.battle, unit).length,
    )
    .flatMap((unit) => {
      const [enemy] = enemiesOf(board, unit);
      return enemy ? [{ unit, gap: gapOf(unit, enemy) }] : [];
    })
    .filter(({ gap }) => gap <= FRAY)
    .sort((a, b) => a.gap - b.gap)
    .map(({ unit }) => unit);
}

/** The whole, its missile troops, the others, and each wing. */
function partsOf(board: Board, units: readonly Unit[]): Unit[][] {
  const troops = units.filter(({ profile }) => isTroop(profile));
  const shooters = troops.filter((unit) => isShooter(board, unit));
  const line = troops.toSorted((a, b) => asideOf(board, a) - asideOf(board, b));
  const half = Math.ceil(line.length / 2);
  const others = troops.filter((unit) => !shooters.includes(unit));
  const parts = [[...units], others, shooters, line.slice(0, half), line.slice(-half)];
  return parts.filter(({ length }) => length > 1);
}

function giving(gambit: Gambit, units: readonly Unit[]): Change<Gambits> {
  return (plan) => new Map([...plan, ...units.map(({ id }) => [id, gambit] as const)]);
}

/** One unit of a part that was given a gambit may do better without it. */
function excusing({ id }: Unit): Change<Gambits> {
  return (plan) => (plan.has(id) ? new Map([...plan].filter(([other]) => other !== id)) : plan);
}

function changesFor(board: Board, army: readonly Unit[]): Change<Gambits>[] {
  const repertoire = GAMBITS[board.battle.step];
  if (!repertoire) return [];
  const units = inTheFray(board, army);
  const suitedTo = (gambit: Gambit): Unit[] => units.filter((unit) => gambit.suits(board, unit));
  return [
    ...repertoire.together.flatMap((it) =>
      partsOf(board, suitedTo(it)).map((part) => giving(it, part)),
    ),
    ...units.map(excusing),
    ...repertoire.alone.flatMap((it) => suitedTo(it).map((unit) => giving(it, [unit]))),
  ];
}

function withGambits(planner: Player, gambits: Gambits): Player {
  const { plan } = planner;
  return {
    ...planner,
    plan: plan && ((...step) => withGambits(plan.apply(planner, step), gambits)),
    propose: (board, unit) =>
      gambits.get(unit.id)?.propose(board, unit, planner) ?? planner.propose(board, unit),
  };
}

function bestGambits(army: readonly Unit[], terms: Terms): Player {
  const playerOf = (gambits: Gambits): Player => withGambits(terms.model, gambits);
  return playerOf(bestPlan<Gambits>(new Map(), changesFor(terms.view, army), playerOf, terms));
}

function bestFirst(terms: Terms): Player {
  const { model, view, force } = terms;
  const playerOf = (first: SideId): Player => ({
    ...model,
    chooseFirst: () => first,
    plan: undefined,
  });
  return playerOf(bestPlan(model.chooseFirst(view, force.side), [otherSide], playerOf, terms));
}

/** The orders that redraw a line whose units have each made ready. */
function bestLine(army: readonly Unit[], terms: Terms): Order[] {
  const { model, view } = terms;
  const playerOf = (line: BattleLine): Player | undefined => {
    const orders = ordersToForm(view, line);
    return orders && { chooseFirst: model.chooseFirst, propose: () => [], drawUp: () => orders };
  };
  const first = matchedLine(view, army);
  const changes = [...rearrangements(view, first.length)];
  return ordersToForm(view, bestPlan(first, changes, playerOf, terms))!;
}

/** The planner, but it first tries other ways of playing each step on forks of what it can see. */
export function searching(model: Player, budget: number = BUDGET): Player {
  const termsFor = (view: Board, force: Force): Terms => ({ view, force, model, budget });
  return {
    ...model,
    drawUp: (view, force, army) =>
      bestLine(army, { ...termsFor(view, force), budget: FOR_A_LINE * budget }),
    plan(view, force, army) {
      if (view.battle.step === "deployment") return this;
      if (view.battle.step === "initiative") return bestFirst(termsFor(view, force));
      const player = bestGambits(army, termsFor(view, force));
      return player.plan?.(view, force, army) ?? player;
    },
  };
}
