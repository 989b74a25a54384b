import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { enemiesTouching, faceTouched, gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { runBefore } from "../rules/geometry/contact.ts";
import { bearing, heading, distance } from "../rules/geometry/point.ts";
import { offsetOf } from "../rules/geometry/rect.ts";
import { moraleRating } from "../rules/morale/modifiers.ts";
import { FORCED_MARCH, moveLeft, paceOf } from "../rules/movement/allowance.ts";
import { exitsOf } from "../rules/objective/objective.ts";
import { failChance } from "../rules/odds/check-odds.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import { areFriends, checksMorale, isAloft, isBuilding, type Unit } from "../rules/unit/unit.ts";
import { approach } from "./approach.ts";
import { bestShot, hasMark, skirmish } from "./archery.ts";
import { bestContact, flankPost, moveTo } from "./assault.ts";
import { bestAttack } from "./attack.ts";
import { garrison } from "./buildings.ts";
import { betterForm, isShooter } from "./deployment.ts";
import { best, meleeValue, worth } from "./evaluation.ts";
import { firingPost } from "./firing-post.ts";
import { soar, takeOff } from "./flight.ts";
import { brace, deployFromColumn, front, spread, unbrace } from "./formations.ts";
import { hasTroopsToLead, keepsBack, lead } from "./heroes.ts";
import { exitBy, marchOff } from "./leaving.ts";
import { groundFor, holdsPost, isWard, quarryOf, turnsLeft } from "./objectives.ts";
import { enemiesOf, type Proposals } from "./player.ts";
import { isCutOff, nextTo, type Destination } from "./routes.ts";
import type { Tactics } from "./tactics.ts";
import { sidestep } from "./wriggle.ts";

/** What a unit is about: the enemy that it minds, and any place that it must go to or keep. */
interface Task {
  enemy: Unit;
  /** Whether an objective turns on that enemy. */
  isQuarry: boolean;
  place?: Destination;
  stays: boolean;
}

/** Inches by which a unit may get ahead of the friends who are within so many inches of it. */
const LEAD = 2;
const NEIGHBOURHOOD = 12;

/** With so few turns left, it waits for nobody. */
const LAST_TURNS = 3;

/** Inches further that a unit will go to find an enemy for each friend who has the nearer one. */
const CROWDING = 24;

/** The nearest of the enemy's troops that still fight, and that friends do not have in hand. */
function foeOf(board: Board, unit: Unit): Unit | undefined {
  const enemies = enemiesOf(board, unit);
  const troops = enemies.filter(({ morale, profile }) => morale !== "routed" && isTroop(profile));
  const away = (enemy: Unit): number =>
    distance(unit, enemy) +
    CROWDING * (enemiesTouching(board, enemy).length + Number(isScreened(board, unit, enemy)));
  return best(troops.slice(0, 4), (enemy) => -away(enemy), -Infinity) ?? enemies[0];
}

function taskOf(board: Board, unit: Unit): Task | undefined {
  const [exit] = exitsOf(board.battle, unit);
  const ground = groundFor(board, unit);
  const quarry = ground?.rival ?? quarryOf(board, unit);
  const enemy = quarry ?? foeOf(board, unit);
  if (!enemy) return undefined;
  const task = { enemy, isQuarry: !!quarry, stays: false };
  if (exit) return { ...task, place: exitBy(board, unit, exit) };
  if (ground && !ground.isThere) return { ...task, place: ground.place };
  if (quarry) return task;
  const isKept = isWard(board, unit) && isTroop(unit.profile);
  return { ...task, stays: !!ground || isKept || holdsPost(board, unit, enemy) };
}

/** Where the unit is bound, if anywhere: a place, or so many inches short of an enemy. */
export function destinationOf(board: Board, unit: Unit, gap: number = 0): Destination | undefined {
  const task = taskOf(board, unit);
  return task && !task.stays ? (task.place ?? nextTo(unit, task.enemy, gap)) : undefined;
}

/** One that is struck in the flank or rear, and has nobody before it, turns to fight. */
function turnAtBay(board: Board, unit: Unit): Order | false {
  const [enemy] = enemiesTouching(board, unit);
  const face = faceTouched(unit, enemy);
  if (face === "front" || unit.thisTurn.moved) return false;
  const hand = offsetOf(footprint(unit), enemy).right > 0 ? "right" : "left";
  return { type: "face", unit: unit.id, turn: face === "rear" ? "about" : hand };
}

/** Missile troops that keep no post, and a hero who is losing, get out of a fight while that costs no blow. */
function breakOff(board: Board, unit: Unit): Order | false {
  if (board.battle.step !== "firstMove") return false;
  const value = (): number =>
    enemiesTouching(board, unit).reduce((sum, enemy) => sum + meleeValue(board, unit, enemy), 0);
  const isBetterOut = isHero(unit.profile)
    ? value() < -worth(unit) / 6
    : isShooter(board, unit) && !!destinationOf(board, unit);
  return isBetterOut && { type: "withdraw", unit: unit.id };
}

/** A forced march risks a check, so it is kept for a place that would not be reached in time. */
function mustHurry(board: Board, unit: Unit, place: Destination): boolean {
  if (!checksMorale(unit) || unit.morale !== "good") return false;
  const inches = distance(unit, place) - place.within;
  const [pace, turns] = [paceOf(board, unit), turnsLeft(board)];
  if (inches <= turns * pace || inches > turns * (pace + FORCED_MARCH)) return false;
  return turns <= 2 || failChance(board.rules, moraleRating(board, unit, []).value) < 0.3;
}

/**
 * How far short of an enemy a unit halts, so that it does not come up alone: little further on
 * than the foremost of its neighbours in the line can get.
 */
function haltingGap(board: Board, unit: Unit, enemy: Unit, { standOff }: Tactics): number {
  let support = Infinity;
  for (const friend of board.near(footprint(unit), NEIGHBOURHOOD)) {
    if (friend.id === unit.id || !areFriends(unit, friend) || !isTroop(friend.profile)) continue;
    if (friend.morale !== "good" || friend.inside) continue;
    if (isEngaged(board, friend)) return standOff;
    // To wait for one who has yet to come through a gap would be to stop that gap up.
    if (isCutOff(board, friend, nextTo(friend, enemy, 0))) continue;
    const run = friend.thisTurn.moved ? 0 : paceOf(board, friend);
    support = Math.min(support, gapOf(friend, enemiesOf(board, friend)[0]) - run);
  }
  // It makes half its pace in any case, since its neighbours may never come.
  const slowest = gapOf(unit, enemy) + unit.thisTurn.spent - paceOf(board, unit) / 2;
  return Math.max(standOff, support === Infinity ? 0 : Math.min(support - LEAD, slowest));
}

/** Whether a friend who is fighting the enemy stands between the two. */
function isScreened(board: Board, unit: Unit, enemy: Unit): boolean {
  const friends = enemiesTouching(board, enemy);
  if (!friends.length) return false;
  const [box, toward] = [footprint(unit), heading(bearing(unit, enemy))];
  const run = (other: Unit): number => runBefore(box, toward, footprint(other));
  return friends.some((friend) => run(friend) < run(enemy));
}

function* advance(
  board: Board,
  unit: Unit,
  { enemy, isQuarry }: Task,
  tactics: Tactics,
): Proposals {
  if (isBuilding(enemy)) {
    yield gapOf(unit, enemy) < 3 && moveTo(unit, enemy);
    return yield* approach(board, unit, nextTo(unit, enemy, -1), tactics);
  }
  if (isShooter(board, unit)) return yield* skirmish(board, unit, enemy, tactics);
  if (isHero(unit.profile) && (keepsBack(board, unit) || hasTroopsToLead(board, unit)))
    return yield* lead(board, unit, enemy, tactics);
  if (isScreened(board, unit, enemy)) {
    yield* approach(board, unit, { ...flankPost(unit, enemy), within: 0 }, tactics);
  }
  const isPressed = isQuarry || turnsLeft(board) <= LAST_TURNS;
  const gap = isPressed ? tactics.standOff : haltingGap(board, unit, enemy, tactics);
  yield* approach(board, unit, nextTo(unit, enemy, gap), tactics);
  if (unit.thisTurn.moved || gapOf(unit, enemy) < gap + 1) return;
  // With no way to that enemy just now, it tries for another.
  const [other] = enemiesOf(board, unit).filter(({ id }) => id !== enemy.id);
  if (other) yield* approach(board, unit, nextTo(unit, other, gap), tactics);
}

/** What is left of the move goes on meeting the enemy well. */
function* dress(board: Board, unit: Unit, { enemy, stays }: Task, tactics: Tactics): Proposals {
  if (!isTroop(unit.profile) || isBuilding(enemy) || unit.inside) return;
  if (gapOf(unit, enemy) > 2 * paceOf(board, enemy)) return;
  if (stays || gapOf(unit, enemy) < 2 * tactics.standOff) yield* front(unit, enemy, 40);
  if (!tactics.drills) return;
  yield tactics.changesForm && betterForm(board, unit);
  if (!isShooter(board, unit) || unit.formation === "column") yield* spread(board, unit, enemy);
  if (stays) yield* brace(unit, enemy);
}

/** A unit's orders in its own movement step. */
export function* march(board: Board, unit: Unit, tactics: Tactics): Proposals {
  if (unit.thisTurn.halted) return;
  if (isEngaged(board, unit))
    return yield* [tactics.drills && breakOff(board, unit), turnAtBay(board, unit)];
  // A volley does more than a try at rallying.
  if (unit.morale === "shaken" && isShooter(board, unit)) yield bestShot(board, unit);
  if (unit.morale !== "good") yield { type: "rally", unit: unit.id };
  if (unit.morale === "routed") return;
  const [exit] = exitsOf(board.battle, unit);
  if (exit) yield marchOff(board, unit, exit);
  if (unit.thisStep.attacked || (moveLeft(board, unit) < 1 && !isAloft(unit))) return;
  const task = taskOf(board, unit);
  if (!task) return;
  const { enemy, place, stays } = task;
  const to = place ?? nextTo(unit, enemy, 0);
  if (isAloft(unit)) return yield* soar(board, unit, to, tactics);
  if (unit.inside)
    return yield* [bestShot(board, unit), !stays && { type: "leave" as const, unit: unit.id }];

  const isFresh = unit.thisTurn.spent < paceOf(board, unit) - 2 || !unit.thisTurn.spent;
  if (!stays && tactics.drills) {
    yield* takeOff(board, unit, to, tactics);
    yield unbrace(board, unit, distance(unit, to) - to.within);
  }
  if (unit.form === "animal" && tactics.changesForm && !unit.thisTurn.moved)
    yield betterForm(board, unit);
  if (place && isFresh) {
    if (tactics.drills && !unit.thisTurn.spent && mustHurry(board, unit, place))
      yield* approach(board, unit, place, tactics, true);
    yield* approach(board, unit, place, tactics);
  }
  yield !place && tactics.drills && deployFromColumn(board, unit);
  const shooter = isShooter(board, unit);
  const roams = !stays && !place && isFresh;
  const seeksPost = roams && shooter && tactics.drills;
  if (seeksPost) yield* garrison(board, unit, enemy);
  const post = seeksPost && !isBuilding(enemy) && !unit.thisTurn.moved && firingPost(board, unit);
  yield post;
  // One that is bound somewhere fights only through those who bar its way.
  const shuns = keepsBack(board, unit) || stays || (exit && unit.thisTurn.moved);
  const isFree = !shuns && isFresh && !(shooter && (post || hasMark(board, unit)));
  const contact = isFree && (tactics.drills ? bestAttack : bestContact)(board, unit);
  const daring =
    (isTroop(unit.profile) ? tactics.daring : 0) + (place || task.isQuarry ? 1 / 8 : 0);
  const least = -worth(unit) * daring;
  if (contact && contact.value > least) yield contact.order;

  if (roams && !post) {
    yield* advance(board, unit, task, tactics);
    const isBaulked = isFree && !contact && !unit.thisTurn.spent && unit.morale === "good";
    const isAtHand = !shooter && isTroop(unit.profile) && gapOf(unit, enemy) < 2 * tactics.standOff;
    yield isBaulked && isAtHand && sidestep(board, unit, least);
  }
  if (!place) yield* dress(board, unit, task, tactics);
  yield (shooter || unit.formation === "mixedLine") && bestShot(board, unit);
}
