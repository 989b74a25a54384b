import type { Board } from "../rules/battle/board.ts";
import type { Step } from "../rules/battle/state.ts";
import { isHero, isTroop } from "../rules/unit/profile.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { asideOf, isShooter } from "./deployment.ts";
import {
  aimingAt,
  asPlanned,
  charging,
  claiming,
  closing,
  edging,
  reforming,
  refraining,
  retiring,
  walkingInto,
  wheeling,
  withdrawing,
  type Gambit,
} from "./gambits.ts";

/** Which of the units that a gambit suits are given it: each list is tried by itself. */
type Grouping = (board: Board, units: readonly Unit[]) => Unit[][];

function each(test: (board: Board, unit: Unit) => boolean): Grouping {
  return (board, units) => units.filter((unit) => test(board, unit)).map((unit) => [unit]);
}

const anyone = each(() => true);
const heroes = each((_, { profile }) => isHero(profile));
const shooters = each((board, unit) => isTroop(unit.profile) && isShooter(board, unit));
const fighters = each((board, unit) => isTroop(unit.profile) && !isShooter(board, unit));

/** The whole, its missile troops, the others, and each wing: a gambit may fail for any one unit alone. */
const parts: Grouping = (board, units) => {
  const line = units
    .filter(({ profile }) => isTroop(profile))
    .sort((a, b) => asideOf(board, a) - asideOf(board, b));
  const half = Math.ceil(line.length / 2);
  const arms = [fighters, shooters].map((arm) => arm(board, units).flat());
  return [[...units], ...arms, line.slice(0, half), line.slice(-half)].filter(
    (it) => it.length > 1,
  );
};

function leading(gambit: Gambit): Gambit {
  return { ...gambit, leads: true };
}

function eitherWay(degrees: number, gambit: (degrees: number) => Gambit): Gambit[] {
  return [gambit(degrees), gambit(-degrees)];
}

const NEAREST = [0, 1, 2, 3];

/** Just short of the half move after which it could not shoot. */
const HALF = 0.49;

const [holding, stealing, pressing] = [0, HALF, 0.9].map((share) => edging(0, share));
const backing = edging(180, 0.45);
const turningAside = edging(0, 0.9, 1);
const sidling = eitherWay(40, (degrees) => edging(degrees, HALF));
const [slanting, swerving] = [40, 80].map((it) => eitherWay(it, (degrees) => edging(degrees, 0.8)));

/** The most promising come first, since a search may not get to the last. */
type Repertoire = readonly (readonly [Grouping, readonly Gambit[]])[];

const MOVES: Repertoire = [
  [anyone, [claiming, ...NEAREST.map(closing).map(leading), walkingInto(0), walkingInto(1)]],
  [parts, [holding, backing, stealing, leading(asPlanned), claiming]],
  [shooters, [retiring, leading(asPlanned), ...NEAREST.map(aimingAt)]],
  [heroes, [backing, holding]],
  [parts, [...slanting, pressing, closing(0), withdrawing]],
  [anyone, [withdrawing]],
  [shooters, [...eitherWay(25, wheeling), turningAside, ...sidling, stealing, reforming(-2)]],
  [fighters, [closing(0), closing(1), ...sidling, holding, leading(asPlanned), reforming(2)]],
  [heroes, [...slanting, pressing]],
  [fighters, [...slanting, stealing, backing, pressing]],
  [shooters, [pressing, holding, ...slanting, reforming(2)]],
  [fighters, [...swerving, turningAside, reforming(-2)]],
];

const CHARGES: Repertoire = [
  [parts, [refraining, charging(0)]],
  [anyone, [refraining, ...NEAREST.map(charging)]],
];

const REPERTOIRES: Partial<Record<Step, Repertoire>> = {
  charge: CHARGES,
  firstMove: MOVES,
  secondMove: MOVES,
};

/** Each gambit that is worth a trial in the present step, with the units that are to try it. */
export function* gambitsFor(board: Board, units: readonly Unit[]): Iterable<[Gambit, Unit[]]> {
  for (const [grouping, gambits] of REPERTOIRES[board.battle.step] ?? []) {
    const eligible = new Set(grouping(board, units).flat());
    for (const gambit of gambits) {
      const suited = [...eligible].filter((unit) => gambit.suits(board, unit));
      for (const group of grouping(board, suited)) yield [gambit, group];
    }
  }
}
