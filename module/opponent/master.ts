import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import type { Force } from "../rules/turn/side-commands.ts";
import { otherSide, type SideId } from "../rules/unit/record.ts";
import { isPresent, type Unit } from "../rules/unit/unit.ts";
import { ordersToForm, rearrangements, type BattleLine } from "./battle-line.ts";
import { matchedLine } from "./match-ups.ts";
import { enemiesOf, type Player } from "./player.ts";
import { gambitsFor } from "./repertoire.ts";
import { Script } from "./script.ts";
import { bestPlan, type Change, type Terms } from "./search.ts";

/** The work allowed for a step. */
const BUDGET = 1_350_000;

/** The share of it for deploying, which comes before the engine has made the planner quick. */
const FOR_A_LINE = 0.38;

/** Inches from the enemy within which a unit's choices are searched. */
const FRAY = 24;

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

function bestScript(army: readonly Unit[], terms: Terms): Player {
  const { view, model } = terms;
  const units = inTheFray(view, army);
  const changes = [...gambitsFor(view, units)].map(
    ([gambit, group]): Change<Script> =>
      (script) =>
        script.withGambit(group, gambit),
  );
  // One unit of a part that was given a gambit may do better without it.
  if (changes.length)
    changes.push(...units.map((unit) => (script: Script) => script.withoutGambit(unit)));
  return bestPlan(new Script(model), changes, (script) => script.player, terms).player;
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
      const player = bestScript(army, termsFor(view, force));
      return player.plan?.(view, force, army) ?? player;
    },
  };
}
