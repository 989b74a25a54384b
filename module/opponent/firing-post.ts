import { MISSILE_RULES } from "../rules/ability/weapons.ts";
import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { firstOf } from "../rules/battle/play.ts";
import { chargeReach } from "../rules/charge/charge-path.ts";
import { enemiesTouching, gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { longestRange, missileAttack } from "../rules/combat/missile.ts";
import { shotObjections } from "../rules/combat/shooting.ts";
import { marksInArc } from "../rules/combat/sight.ts";
import { runBefore } from "../rules/geometry/contact.ts";
import { bearing, directionTo, turnBetween } from "../rules/geometry/point.ts";
import { nearestPoint } from "../rules/geometry/rect.ts";
import { paceOf } from "../rules/movement/allowance.ts";
import { obstaclesNear } from "../rules/movement/room.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { lineOf, type Unit } from "../rules/unit/unit.ts";
import { bestRange, hasMark } from "./archery.ts";
import { isShooter } from "./deployment.ts";
import { attackValue, best, worth } from "./evaluation.ts";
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

/** The worth that the volleys from a post would take. More than half a move forfeits one. */
function volleysValue(board: Board, { end, marks }: Post): number {
  const values = marks
    .filter((mark) => !firstOf(shotObjections(board, end, mark)))
    .map((mark) => attackValue(board, missileAttack(board, end, mark)));
  const { shots = 1 } = MISSILE_RULES[lineOf(end).missile];
  const most = end.thisTurn.spent > paceOf(board, end) / 2 ? 1 : shots;
  return Math.max(0, ...values) * (Math.min(most, shots - end.thisTurn.shots) + LATER * shots);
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
function postAt(board: Board, unit: Unit, mark: Unit, way: number, inches: number): Post[] {
  const march = after(board, halt(unit), inches ? [run(way - unit.facing, inches)] : []);
  if (!march) return [];
  const degrees = turnBetween(march.end.facing, bearing(march.end, mark));
  const aimed = marksInArc(march.end, mark).length ? march : after(board, march, [wheel(degrees)]);
  return aimed?.stages.length ? [{ ...aimed, marks: [mark] }] : [];
}

/** Where it stands, at medium range, and as near to short range as half a move or a whole one goes. */
function postsFor(board: Board, unit: Unit, mark: Unit): Post[] {
  const [gap, pace] = [gapOf(unit, mark), paceOf(board, unit)];
  const [toShort, toMedium] = [gap - bestRange(unit), gap - lineOf(unit).range.medium + 0.2];
  const runs = [Math.min(pace / 2 - 0.01, toShort), toShort, toMedium]
    .map((inches) => Math.min(pace, inches))
    .filter((inches) => inches >= LEAST_GAIN && gap - inches <= longestRange(unit));
  const way = bearing(unit, nearestPoint(footprint(mark), unit));
  return [...new Set([0, ...runs])].flatMap((inches) => postAt(board, unit, mark, way, inches));
}

/**
 * The orders that take missile troops to the place where their shooting does most for the risk.
 * They are empty if it is there, and there are none if no place within its move has a mark.
 */
export function firingPost(board: Board, unit: Unit): Order[] | undefined {
  const { missile, crew } = lineOf(unit);
  const mustStand = MISSILE_RULES[missile].firearm || crew;
  if (unit.thisTurn.moved || (mustStand && hasMark(board, unit))) return undefined;
  const [enemies, pace] = [enemiesOf(board, unit), paceOf(board, unit)];
  const marks = enemies
    .filter((it) => gapOf(unit, it) < longestRange(unit) + pace)
    .filter((it) => !enemiesTouching(board, it).length)
    .slice(0, MARKS);
  if (!marks.length) return undefined;
  const threats = enemies
    .filter((it) => gapOf(unit, it) < chargeReach(board, it) + pace)
    .filter((it) => it.morale === "good" && isTroop(it.profile))
    .filter((it) => !isEngaged(board, it) && !isShooter(board, it));
  const posts = [{ ...halt(unit), marks }, ...marks.flatMap((it) => postsFor(board, unit, it))];
  // Skirmishers go as fast backward.
  if (threats.length && unit.formation === "skirmish")
    posts.push(...postAt(board, unit, marks[0], bearing(threats[0], unit), pace / 2 - 0.01));
  const post = best(
    posts,
    (it) => {
      const value = volleysValue(board, it);
      if (!value) return -Infinity;
      return value - Math.max(0, ...threats.map((enemy) => riskFrom(board, enemy, it.end)));
    },
    -Infinity,
  );
  return post && ordersOf(post);
}
