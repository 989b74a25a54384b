import type { Board } from "../battle/board.ts";
import { naming, unitOrder } from "../battle/define-order.ts";
import type { Refusal } from "../battle/events.ts";
import { text } from "../battle/order-fields.ts";
import { firstOf, hardRefusal, notify, refusal } from "../battle/play.ts";
import { gapOf, unitsWithin, visibleTarget } from "../combat/engagement.ts";
import { distance, EPSILON } from "../geometry/point.ts";
import { nearestPoint } from "../geometry/rect.ts";
import { allowanceOf, moveLeft } from "../movement/allowance.ts";
import { freeLeg } from "../movement/leg.ts";
import { movementObjections } from "../movement/manoeuvres.ts";
import { planMove } from "../movement/march.ts";
import { Route, type MovePlan } from "../movement/route.ts";
import { travel } from "../movement/travel.ts";
import { DRILL_STEPS } from "../turn/steps.ts";
import { footprint } from "../unit/footprint.ts";
import { isHero } from "../unit/profile.ts";
import type { Unit } from "../unit/unit.ts";
import { canAccompany, COMPANY_GAP, hostOf } from "./company.ts";
import { atPost, part } from "./following.ts";

/** The hero goes straight to the unit, then round it to a post. Before the battle it is set down. */
function wayTo(board: Board, hero: Unit, unit: Unit): MovePlan | undefined {
  const { turn } = board.battle;
  const to = nearestPoint(footprint(unit), hero);
  const walks = turn > 0 && gapOf(hero, unit) > COMPANY_GAP;
  const route = walks ? planMove(board, hero, { to, upTo: true }) : new Route(board, hero);
  const isThere = !turn || (!route.contact && gapOf(route.end, unit) <= COMPANY_GAP);
  const placed = isThere && atPost(board, route.end, unit, route.end);
  if (!placed) return undefined;
  const inches = turn ? distance(route.end, placed) : 0;
  route.add({ ...freeLeg(turn ? "advance" : "deploy", route.end, placed), inches, cost: inches });
  const plan = route.plan();
  return plan.refusal ? undefined : plan;
}

function* targetObjections(board: Board, hero: Unit, unit?: Unit): Iterable<Refusal> {
  if (!unit) return yield hardRefusal(null, "noTarget");
  const other = { other: unit.id };
  if (!canAccompany(hero, unit) || hostOf(board, hero)?.id === unit.id) {
    yield hardRefusal("hero.joining", "cannotJoin", hero, other);
  } else if (!wayTo(board, hero, unit))
    yield hardRefusal("hero.joining", "noWayToJoin", hero, other);
}

function* targets(board: Board, hero: Unit): Iterable<Unit> {
  const reach = board.battle.turn ? moveLeft(board, hero) + COMPANY_GAP : Infinity;
  for (const unit of unitsWithin(board, hero, reach)) {
    if (!firstOf(targetObjections(board, hero, unit))) yield unit;
  }
}

const suits = ({ profile }: Unit): boolean => isHero(profile);

export const joinUnit = Object.assign(
  unitOrder({
    type: "joinUnit",
    fields: { target: text },
    steps: DRILL_STEPS,
    moves: true,
    unitObjections: (board, hero) => movementObjections(board, hero, "move", DRILL_STEPS),
    objections: (board, { unit, target }) =>
      targetObjections(board, board.unit(unit), visibleTarget(board, target)),
    carryOut(play, { unit: id, target }) {
      const { board } = play;
      const [hero, former] = [board.unit(id), hostOf(board, board.unit(id))];
      const plan = wayTo(board, hero, board.unit(target))!;
      if (former) part(play, id, former.id);
      if (!board.battle.turn || plan.cost < 100 * EPSILON) board.put(plan.end);
      else {
        const to = plan.end;
        travel(play, id, plan, () => planMove(board, board.unit(id), { to, upTo: true }).plan());
      }
      // An ambush, a shot or a pestilence may have stopped it.
      const [come, unit] = [board.unit(id), board.unit(target)];
      if (!canAccompany(come, unit) || gapOf(come, unit) > COMPANY_GAP) return;
      const joined = board.update(target, { heroes: [...unit.heroes, id] });
      const least = allowanceOf(board, joined) - moveLeft(board, come);
      if (least > joined.thisTurn.spent) board.logTurn(target, { spent: least });
      notify(play, "hero.joining", "joins", id, { other: target });
    },
    commands: {
      joinUnit: {
        suits,
        offered: (board, hero) => !hero.inside && !hostOf(board, hero),
        candidates: (board, hero) => naming(targets(board, hero)),
        refusal: (board, hero) =>
          !firstOf(targets(board, hero)) && refusal("hero.joining", "noneToJoin", hero),
      },
    },
  }),
  { targets },
);

export const leaveUnit = unitOrder({
  type: "leaveUnit",
  fields: {},
  steps: DRILL_STEPS,
  *objections(board, order) {
    const hero = board.unit(order.unit);
    if (!hostOf(board, hero)) yield hardRefusal("hero.joining", "notJoined", hero);
  },
  carryOut(play, { unit: id }) {
    const host = hostOf(play.board, play.board.unit(id))!;
    part(play, id, host.id);
    notify(play, "hero.joining", "parts", id, { other: host.id });
  },
  commands: {
    leaveUnit: { suits, offered: (board, hero) => !!hostOf(board, hero), candidates: () => [{}] },
  },
});
