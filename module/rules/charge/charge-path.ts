import { qualityHolds } from "../ability/modifiers.ts";
import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, firstOf, refusal, rounded } from "../battle/play.ts";
import { gapOf, isEngaged } from "../combat/engagement.ts";
import { canSee, unseen } from "../combat/sight.ts";
import { isOrdinarySkirmisher } from "../formation/formations.ts";
import { edgeOf, runBefore, runToWithin, type RectSide } from "../geometry/contact.ts";
import {
  bearing,
  directionTo,
  distance,
  EPSILON,
  turnBetween,
  type Point,
} from "../geometry/point.ts";
import { faceToward, frontCentre, nearestPoint, offsetOf, type Rect } from "../geometry/rect.ts";
import { paceOf } from "../movement/allowance.ts";
import { wheelToward } from "../movement/march.ts";
import { obstaclesNear, roomRefusal } from "../movement/room.ts";
import { turnedTo, wheeled } from "../movement/leg.ts";
import { Route, type MovePlan } from "../movement/route.ts";
import { squaredUp } from "../movement/square-up.ts";
import { goStraight, isNimble } from "../movement/straight.ts";
import { arcOf, pivotOf, turnForFree, wheel } from "../movement/wheel.ts";
import { runBeforePatch } from "../terrain/crossing.ts";
import { levelOf, rampartBetween } from "../terrain/height.ts";
import type { TerrainKind } from "../terrain/kinds.ts";
import { landOf, liesOn, terrainWords, type Patch } from "../terrain/terrain.ts";
import { changed } from "../unit/changed.ts";
import { footprint } from "../unit/footprint.ts";
import { areEnemies, isAloft, lineOf, type Unit } from "../unit/unit.ts";

/** charge.move */
export function chargeReach(board: Board, unit: Unit): number {
  return 1.5 * paceOf(board, unit);
}

/** A charge strikes the side of its target in whose arc it starts. */
function sideCharged(unit: Unit, target: Rect): RectSide {
  const start = frontCentre(footprint(unit));
  const face = faceToward(target, start);
  if (face !== "flank") return face === "front" ? 0 : 180;
  return offsetOf(target, start).right > 0 ? 90 : 270;
}

/** terrain.effects: the terrain that stops a charge by a unit. A rampart's top does not. */
function stoppersOf(board: Board, unit: Unit): Patch[] {
  if (isAloft(unit)) return [];
  return landOf(board).all.filter(
    ({ kind: { charge, height, climb } }) =>
      charge === "stopped" && !(height && climb && levelOf(board, unit) >= height),
  );
}

function startsOn(unit: Unit, patch: Patch): boolean {
  return liesOn(edgeOf(footprint(unit), 0), patch);
}

function chargeStopper(board: Board, { legs }: Route): TerrainKind | undefined {
  for (const { from, to, how, inches } of legs) {
    const runsOnto = (patch: Patch): boolean =>
      runBeforePatch(board, patch, footprint(from), directionTo(from, to), inches) < inches - 0.01;
    const patch = stoppersOf(board, from).find(
      (it) => startsOn(from, it) || (how === "charge" && runsOnto(it)),
    );
    if (patch) return patch.kind;
  }
  return undefined;
}

/** The one wheel that a charge may make. */
function turnToward(route: Route, mark: Point): Route {
  const { board, start: unit } = route;
  const turn = turnBetween(unit.facing, bearing(unit, mark));
  if (!isNimble(unit)) wheel(route, wheelToward(unit, mark, 0) ?? 0);
  else if (!roomRefusal(board, turnedTo(unit, unit.facing + turn))) turnForFree(route, turn);
  return route;
}

/** After its wheel, a charge goes straight on until something stops it. */
function runOn(route: Route, target: Unit, mark: Point): Route {
  const { start: unit } = route;
  const course = isNimble(unit) ? bearing(unit, mark) : route.end.facing;
  const aim = { target: target.id, side: sideCharged(unit, footprint(target)) };
  const inches = distance(route.end, target) + footprint(target).radius;
  goStraight(route, { how: "charge", course, inches, aim });
  return route;
}

/** Whether a run from `start` would miss the target, fall short of it, or meet another unit first. */
function isBarred(board: Board, start: Unit, way: Point, target: Unit, inches: number): boolean {
  const box = footprint(start);
  const run = runToWithin(box, way, footprint(target), board.rules.contactGap);
  if (run > inches + 0.01) return true;
  return obstaclesNear(board, start, run).some(
    (it) => runBefore(box, way, footprint(it)) < run - 0.01,
  );
}

/** Whether a charge at a mark can be ruled out by shapes alone, which is quicker than planning it. */
function isHopeless(board: Board, unit: Unit, target: Unit, mark: Point, reach: number): boolean {
  if (isNimble(unit)) return false;
  const degrees = wheelToward(unit, mark, 0) ?? 0;
  const pivot = pivotOf(unit, degrees);
  const swing = distance(pivot, unit) + footprint(unit).radius + board.rules.contactGap;
  // The wheel itself may strike a target that is this near.
  if (distance(pivot, nearestPoint(footprint(target), pivot)) <= swing) return false;
  const start = wheeled(unit, pivot, degrees);
  return isBarred(board, start, footprint(start).forward, target, reach - arcOf(unit, degrees));
}

/** The points that a charge may be steered at, from the fullest contact to the barest. */
function* marksFor(unit: Unit, target: Unit): Iterable<Point> {
  const side = sideCharged(unit, footprint(target));
  const abreast = (overlap: number): Point =>
    frontCentre(footprint(squaredUp(unit, target, side, overlap)));
  yield abreast(Infinity);
  const edge = edgeOf(footprint(target), side);
  yield edge;
  yield nearestPoint(edge, frontCentre(footprint(unit)));
  yield abreast(unit.profile.base.width);
}

/** A charge that has made its run, with all that can be said against it. */
function checkedRun(route: Route, target: Unit): MovePlan {
  const { board, start: unit } = route;
  const at = { other: target.id };
  const stopper = chargeStopper(board, route) ?? rampartBetween(board, route.end, target)?.kind;
  if (stopper) {
    const reason = stopper.footing === "wet" && !stopper.name ? "chargeInSwamp" : "chargeStopped";
    route.refusals.unshift(
      refusal("terrain.effects", reason, unit, { ...at, ...terrainWords(stopper) }),
    );
  }
  if (route.contact !== target.id) {
    route.object(refusal("charge.move", "noWayToCharge", unit, at));
  } else if (route.cost > route.budget + EPSILON) {
    const values = { cost: rounded(route.cost), reach: rounded(route.budget) };
    route.object(refusal("charge.move", "chargeTooFar", unit, { ...at, values }));
  }
  return route.plan();
}

function seekPath(board: Board, unit: Unit, target: Unit): MovePlan | undefined {
  if (stoppersOf(board, unit).some((patch) => startsOn(unit, patch))) return undefined;
  const reach = chargeReach(board, unit);
  const tried: Point[] = [];
  for (const mark of marksFor(unit, target)) {
    if (tried.some((earlier) => distance(earlier, mark) < 0.1)) continue;
    tried.push(mark);
    if (isHopeless(board, unit, target, mark, reach)) continue;
    const route = turnToward(new Route(board, unit, false, reach), mark);
    if (route.refusals.length) continue;
    const way = isNimble(unit) ? directionTo(unit, mark) : footprint(route.end).forward;
    if (!route.contact && isBarred(board, route.end, way, target, route.left)) continue;
    runOn(route, target, mark);
    if (route.refusals.length || route.contact !== target.id) continue;
    const plan = checkedRun(route, target);
    if (!plan.refusal) return plan;
  }
  return undefined;
}

function openPath(board: Board, unit: Unit, target: Unit): MovePlan | undefined {
  return board.planned(unit, target.id, () => seekPath(board, unit, target));
}

/** The run at the fullest contact, whatever stands in its way. */
function plainRun(route: Route, target: Unit): Route {
  const [mark] = marksFor(route.start, target);
  return runOn(turnToward(route, mark), target, mark);
}

/** The way to the target, or else the plainest way, with its objections. */
export function chargePath(board: Board, unit: Unit, target: Unit): MovePlan {
  return (
    openPath(board, unit, target) ??
    checkedRun(plainRun(new Route(board, unit, false, chargeReach(board, unit)), target), target)
  );
}

/** charge.move: one that falls short goes as far as its MV takes it. */
export function shortChargePath(board: Board, unit: Unit, target: Unit): MovePlan {
  return plainRun(new Route(board, unit, true), target).plan();
}

/** Why the unit can charge nobody. */
export function* chargerObjections(board: Board, unit: Unit): Iterable<Refusal> {
  if (!lineOf(unit).attack) yield hardRefusal("melee.eligible", "cannotFight", unit);
  if (unit.inside) yield hardRefusal("building.hits", "indoors", unit);
  if (unit.morale !== "good") yield refusal("morale.shaken", "needsGoodOrder", unit);
  if (qualityHolds(board, unit, "neverCharges"))
    yield refusal("undead.rules", "undeadCharge", unit);
  if (isOrdinarySkirmisher(unit)) yield refusal("formation.skirmish", "skirmisherCharge", unit);
  if (isEngaged(board, unit)) yield refusal("move.disengage", "engaged", unit);
}

function inSight(board: Board, unit: Unit, target: Unit): boolean {
  return board.planned(unit, `sight of ${target.id}`, () => canSee(board, unit, target));
}

/** What can be said against a target for what it is and how far off. */
function* rangeObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (!areEnemies(unit, target)) return yield hardRefusal(null, "notEnemy", unit, at);
  if (target.altitude !== unit.altitude) yield hardRefusal("flying.rules", "otherHeight", unit, at);
  const gap = gapOf(unit, target);
  const least = board.rules.chargeRunUp;
  const reach = chargeReach(board, unit);
  if (gap < least - EPSILON) {
    yield refusal("charge.move", "chargeTooClose", unit, { ...at, values: { least } });
  }
  if (gap > reach + board.rules.contactGap + EPSILON) {
    const values = { cost: rounded(gap), reach: rounded(reach) };
    yield refusal("charge.move", "chargeTooFar", unit, { ...at, values });
  }
}

/** What can be said against a target before a path to it is looked for. */
function* markObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  yield* rangeObjections(board, unit, target);
  if (areEnemies(unit, target) && !inSight(board, unit, target)) {
    yield unseen(board, "charge.move", unit, target);
  }
}

export function* chargeTargetObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  yield* markObjections(board, unit, target);
  yield* chargePath(board, unit, target).refusals;
}

/** For a preview: the charger at the end of its path counts as having struck. */
function struck(plan: MovePlan, target: Unit): MovePlan {
  const thisTurn = { ...plan.end.thisTurn, charge: "struck", chargeTarget: target.id } as const;
  return { ...plan, end: changed(plan.end, { thisTurn }) };
}

/** Whether there is no objection to the target. It is quicker than finding one. */
export function mayCharge(board: Board, unit: Unit, target: Unit): boolean {
  if (firstOf(rangeObjections(board, unit, target))) return false;
  // Sight is dear to disprove, and a target that is hidden seldom has an open path.
  return !!openPath(board, unit, target) && inSight(board, unit, target);
}

/** The charge, if the target may be charged. */
export function legalCharge(board: Board, unit: Unit, target: Unit): MovePlan | undefined {
  if (!mayCharge(board, unit, target)) return undefined;
  return struck(chargePath(board, unit, target), target);
}

/** Where a charge would end if it were made now, and why it could not be declared. */
export function previewCharge(board: Board, unit: Unit, target: Unit): MovePlan {
  const plan = chargePath(board, unit, target);
  const refusals = [
    ...chargerObjections(board, unit),
    ...markObjections(board, unit, target),
    ...plan.refusals,
  ];
  return { ...struck(plan, target), refusals, refusal: refusals[0] };
}
