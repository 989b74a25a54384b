import { MISSILE_RULES } from "../rules/ability/weapons.ts";
import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { chargeReach } from "../rules/charge/charge-path.ts";
import { armorOf } from "../rules/combat/armor.ts";
import { enemiesTouching, gapOf, isEngaged } from "../rules/combat/engagement.ts";
import {
  bandAt,
  longestRange,
  missileAttack,
  missilePool,
  rangeBands,
  shootersOf,
} from "../rules/combat/missile.ts";
import { shotObjections } from "../rules/combat/shooting.ts";
import { marksInArc } from "../rules/combat/sight.ts";
import { runBefore } from "../rules/geometry/contact.ts";
import { bearing, directionTo, turnBetween } from "../rules/geometry/point.ts";
import { nearestPoint } from "../rules/geometry/rect.ts";
import { paceOf } from "../rules/movement/allowance.ts";
import { obstaclesNear } from "../rules/movement/room.ts";
import { expectedHits } from "../rules/odds/attack-odds.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { lineOf, type Unit } from "../rules/unit/unit.ts";
import { bestRange, hasMark } from "./archery.ts";
import { isShooter } from "./deployment.ts";
import { attackValue, harm, worth } from "./evaluation.ts";
import { enemiesOf } from "./player.ts";
import { after, halt, LEAST_GAIN, ordersOf, run, wheel, type March } from "./strides.ts";

/** How many of the nearest enemies are weighed as marks. */
const MARKS = 3;

/** The share of a turn's volleys that a post is good for after this turn. */
const LATER = 0.5;

/** The share of its worth that a unit risks within an enemy's march, and within his charge. */
const RISK = { march: 0.05, charge: 0.03 };

/** A place to shoot from, and the enemies that it was chosen for. */
interface Post extends March {
  marks: readonly Unit[];
}

/** What a volley counts for after a move of so many inches. More than half a move forfeits one. */
function volleysAfter(board: Board, unit: Unit, inches: number): number {
  const { shots = 1 } = MISSILE_RULES[lineOf(unit).missile];
  const most = inches > paceOf(board, unit) / 2 ? 1 : shots;
  return Math.min(most, shots - unit.thisTurn.shots) + LATER * shots;
}

/** The worth that the volleys from a post would take. */
function volleysValue(board: Board, { end, marks }: Post): number {
  const values = marks
    .filter((mark) => !firstOf(shotObjections(board, end, mark)))
    .map((mark) => attackValue(board, missileAttack(board, end, mark)));
  return Math.max(0, ...values) * volleysAfter(board, end, end.thisTurn.spent);
}

/** What a unit risks from an enemy who has no other troops in his way. */
function riskFrom(board: Board, enemy: Unit, unit: Unit): number {
  const gap = gapOf(unit, enemy);
  if (gap > chargeReach(board, enemy)) return 0;
  const [box, way] = [footprint(enemy), directionTo(enemy, unit)];
  const inches = runBefore(box, way, footprint(unit));
  const screens = (it: Unit): boolean =>
    it.id !== unit.id && isTroop(it.profile) && runBefore(box, way, footprint(it)) < inches;
  if (obstaclesNear(board, enemy, inches).some(screens)) return 0;
  return worth(unit) * (gap < paceOf(board, enemy) ? RISK.march : RISK.charge);
}

/** A run on a bearing, and then the wheel that brings a mark into its arc. */
function postAt(
  board: Board,
  unit: Unit,
  mark: Unit,
  way: number,
  inches: number,
): Post | undefined {
  const march = after(board, halt(unit), inches ? [run(way - unit.facing, inches)] : []);
  if (!march) return undefined;
  const degrees = turnBetween(march.end.facing, bearing(march.end, mark));
  const aimed = marksInArc(march.end, mark).length ? march : after(board, march, [wheel(degrees)]);
  return aimed?.stages.length ? { marks: [mark], ...aimed } : undefined;
}

/** A run straight at a mark, and what the volleys after it would take if nothing were in the way. */
interface Run {
  mark: Unit;
  inches: number;
  most: number;
}

/** Where it stands, at medium range, and as near to short range as half a move or a whole one goes. */
function runsAt(board: Board, unit: Unit, mark: Unit, shooters: number): Run[] {
  const [gap, pace] = [gapOf(unit, mark), paceOf(board, unit)];
  const [toShort, toMedium] = [gap - bestRange(unit), gap - lineOf(unit).range.medium + 0.2];
  const runs = [Math.min(pace / 2 - 0.01, toShort), toShort, toMedium]
    .map((inches) => Math.min(pace, inches))
    .filter((inches) => inches >= LEAST_GAIN);
  const { ranges, enchanted } = rangeBands(unit).at(-1)!;
  const armor = armorOf(board, mark);
  return [...new Set([0, ...runs])]
    .filter((inches) => gap - inches <= ranges.long)
    .map((inches) => {
      const band = bandAt(ranges, gap - inches)!;
      const pools = [missilePool(board, unit, shooters, band, { enchanted, opponent: mark })];
      const volley = harm(board, mark, expectedHits(board.rules, { pools, armor }));
      return { mark, inches, most: volley * volleysAfter(board, unit, inches) };
    });
}

/** The enemies that a unit might bring into range and shoot at, nearest first. */
export function marksFor(board: Board, unit: Unit): Unit[] {
  const reach = longestRange(unit) + paceOf(board, unit);
  return enemiesOf(board, unit).filter(
    (it) => gapOf(unit, it) < reach && !enemiesTouching(board, it).length,
  );
}

/**
 * The orders that take missile troops to the place where their shooting does most for the risk.
 * They are empty if it is there, and there are none if no place within its move has a mark.
 */
export function firingPost(
  board: Board,
  unit: Unit,
  marks: readonly Unit[] = marksFor(board, unit).slice(0, MARKS),
): Order[] | undefined {
  const { missile, crew } = lineOf(unit);
  const mustStand = MISSILE_RULES[missile].firearm || crew;
  if (!marks.length || (mustStand && hasMark(board, unit))) return undefined;
  const pace = paceOf(board, unit);
  const threats = enemiesOf(board, unit)
    .filter((it) => gapOf(unit, it) < chargeReach(board, it) + pace)
    .filter((it) => it.morale === "good" && isTroop(it.profile))
    .filter((it) => !isEngaged(board, it) && !isShooter(board, it));
  let [chosen, value]: [Post | undefined, number] = [undefined, -Infinity];
  const weigh = (post: Post | undefined): void => {
    const volleys = post ? volleysValue(board, post) : 0;
    if (!post || !volleys || volleys <= value) return;
    const risk = Math.max(0, ...threats.map((enemy) => riskFrom(board, enemy, post.end)));
    if (volleys - risk > value) [chosen, value] = [post, volleys - risk];
  };
  weigh({ marks, ...halt(unit) });
  // Skirmishers go as fast backward.
  if (threats.length && unit.formation === "skirmish")
    weigh(postAt(board, unit, marks[0], bearing(threats[0], unit), pace / 2 - 0.01));
  const shooters = shootersOf(board, unit).length;
  const runs = marks.flatMap((mark) => runsAt(board, unit, mark, shooters));
  for (const { mark, inches, most } of runs.sort((a, b) => b.most - a.most)) {
    if (most <= value) break;
    weigh(postAt(board, unit, mark, bearing(unit, nearestPoint(footprint(mark), unit)), inches));
  }
  return chosen && ordersOf(chosen);
}
