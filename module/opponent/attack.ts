import type { Board } from "../rules/battle/board.ts";
import { faceTouched, gapOf } from "../rules/combat/engagement.ts";
import { edgeOf } from "../rules/geometry/contact.ts";
import { along, bearing, heading, turnBetween, type Point } from "../rules/geometry/point.ts";
import { offsetOf, pointAt, type Rect } from "../rules/geometry/rect.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { sideMet } from "../rules/movement/square-up.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isHero } from "../rules/unit/profile.ts";
import type { Unit } from "../rules/unit/unit.ts";
import {
  bestContact,
  contactWith,
  enemiesWithin,
  meleeAfter,
  moveTo,
  runAt,
  type Option,
} from "./assault.ts";
import { best, worth } from "./evaluation.ts";
import { after, face, halt, ordersOf, run, wheel, type Stride } from "./strides.ts";

/** How a unit stands to the side of an enemy that it would meet if it marched on. */
interface Stance {
  enemy: Unit;
  edge: Rect;
  /** 1 if that side's middle is on the unit's right hand, and -1 if on its left. */
  inward: number;
  /** Inches of move. */
  left: number;
}

/** What a unit does before its run at the enemy. */
type Opening = (to: Stance) => Stride[];

/** Where that run is aimed. */
type Mark = (from: Unit, to: Stance) => Point;

/** move.allowance: a little less than the most that a unit can drift. */
const DRIFT = 44;

/** Degrees off the square at which a unit that touches an enemy lines up on his next side. */
const TO_FLANK = 46;

function running(degrees: number, share: number): Opening {
  return ({ inward, left }) => [run(inward * degrees, share * left)];
}

function wheeling(degrees: number): Opening {
  return ({ inward }) => [wheel(inward * degrees)];
}

const atOnce: Opening = () => [];
const facingIn: Opening = ({ inward }) => [face(inward > 0 ? "right" : "left")];
const wheelingToFlank: Opening = ({ edge, inward }) => [
  (it) => wheel(turnBetween(it.facing, edge.facing + 180) + inward * TO_FLANK)(it),
];
const wheelingToHim: Opening = ({ enemy }) => [
  (it) => wheel(turnBetween(it.facing, bearing(it, enemy)))(it),
];

function drifting(degrees: number): Mark {
  return (from, { inward, left }) => along(from, heading(from.facing + inward * degrees), left);
}

/** The near end of that side for 1, and the far end for -1. */
function atEnd(hand: number): Mark {
  return (_, { edge, inward }) => pointAt(edge, (hand * inward * edge.width) / 2, 0);
}

/** Where only one file would touch that end. Few strike back there, and numbers still wrap round. */
function atCorner(hand: number): Mark {
  return (from, { edge, inward }) => {
    const { width, depth } = footprint(from);
    const aside = (edge.width + width) / 2 - from.profile.base.width;
    return pointAt(edge, hand * inward * aside, depth / 2 - 0.3);
  };
}

const middle: Mark = (_, { enemy }) => enemy;
const [ahead, inward, outward] = [0, DRIFT, -DRIFT].map(drifting);
const [nearEnd, farEnd] = [1, -1].map(atEnd);
const [nearCorner, farCorner] = [1, -1].map(atCorner);

type Ways = readonly (readonly [Opening, readonly Mark[]])[];

/** The ways into a melee that most often better the plain one, for the work that they take. */
const LIKELY: Ways = [
  [atOnce, [nearEnd, inward]],
  [wheelingToHim, [ahead, outward]],
  [wheelingToFlank, [middle, outward]],
  [running(-DRIFT, 1 / 3), [nearCorner]],
];

const ALL: Ways = [
  ...LIKELY.map(([opening]) => opening),
  ...[30, -30].map(wheeling),
  facingIn,
  running(0, 1 / 2),
  ...[DRIFT, -DRIFT].flatMap((degrees) => [running(degrees, 1 / 6), running(degrees, 0.6)]),
].map((opening) => [
  opening,
  [middle, ahead, inward, outward, nearEnd, farEnd, nearCorner, farCorner],
]);

/** Inches of move to spare, without which no way but the plain one gets there. */
const LEEWAY = 1.5;

/** The share of its worth that a unit has to gain by another way than the plain one. */
const CLEARLY = 0.005;

function* attacksOn(board: Board, unit: Unit, enemy: Unit, ways: Ways): Iterable<Option> {
  const left = moveLeft(board, unit);
  if (unit.morale !== "good" || unit.thisTurn.moved || isHero(unit.profile)) return;
  if (gapOf(unit, enemy) > left - LEEWAY) return;
  const edge = edgeOf(footprint(enemy), sideMet(enemy, unit.facing));
  const to = { enemy, edge, left, inward: offsetOf(edge, unit).right > 0 ? 1 : -1 };
  for (const [opening, marks] of ways) {
    const march = after(board, halt(unit), opening(to));
    for (const aim of march ? marks : []) {
      const mark = aim(march!.end, to);
      const plan = runAt(board, march!.end, enemy, mark);
      // A drift can touch him with a flank, which no troops would choose to fight on.
      const meets = plan?.contact && faceTouched(plan.end, board.unit(plan.contact)) === "front";
      const value = meets ? meleeAfter(board, unit, plan) : undefined;
      if (value !== undefined) yield { order: [...ordersOf(march), moveTo(unit, mark)], value };
    }
  }
}

function bestOf(unit: Unit, plain: Option | undefined, others: Option[]): Option | undefined {
  const least = (plain?.value ?? -Infinity) + CLEARLY * worth(unit);
  return best(others, ({ value }) => value, least) ?? plain;
}

/** A melee within a unit's move: straight on, or by a turn that gets past a friend or onto a flank. */
export function bestAttack(board: Board, unit: Unit): Option | undefined {
  const others = enemiesWithin(board, unit, moveLeft(board, unit)).flatMap((enemy) => [
    ...attacksOn(board, unit, enemy, LIKELY),
  ]);
  return bestOf(unit, bestContact(board, unit), others);
}

/** The best of all the ways into a melee with one enemy. */
export function attackOn(board: Board, unit: Unit, enemy: Unit): Option | undefined {
  if (gapOf(unit, enemy) >= moveLeft(board, unit)) return undefined;
  return bestOf(unit, contactWith(board, unit, enemy), [...attacksOn(board, unit, enemy, ALL)]);
}
