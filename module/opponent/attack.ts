import type { Board } from "../rules/battle/board.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import { isHero } from "../rules/unit/profile.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { bestContact, contactWith, type Option } from "./assault.ts";
import { best } from "./evaluation.ts";
import { enemiesOf } from "./player.ts";
import { after, halt, ordersOf, run, wheel } from "./strides.ts";

/** What may open an attack: a run, as degrees off the facing and a share of the move, or a wheel. */
const RUNS = [
  [44, 1 / 3],
  [-44, 1 / 3],
  [44, 0.6],
  [-44, 0.6],
  [20, 1 / 2],
  [-20, 1 / 2],
  [0, 1 / 2],
];
const WHEELS = [30, -30];

/** An attack with an opening has to be worth this much more than the plain one. */
const CLEARLY = 0.01;

/** The attacks that `strike` finds after each opening. */
function dogLegs(board: Board, unit: Unit, strike: (end: Unit) => Option | undefined): Option[] {
  if (unit.morale !== "good" || unit.thisTurn.moved || isHero(unit.profile)) return [];
  const runs = RUNS.map(([degrees, share]) => run(degrees, share * moveLeft(board, unit)));
  return [...runs, ...WHEELS.map(wheel)].flatMap((opening) => {
    const march = after(board, halt(unit), [opening]);
    const contact = march && strike(march.end);
    return contact ? { ...contact, order: [...ordersOf(march), contact.order].flat() } : [];
  });
}

function bestOf(plain: Option | undefined, others: Option[]): Option | undefined {
  return best(others, ({ value }) => value, (plain?.value ?? -Infinity) + CLEARLY) ?? plain;
}

/** A melee within a unit's move: straight on if that pays, or else by a dog-leg past a friend or onto a flank. */
export function bestAttack(board: Board, unit: Unit): Option | undefined {
  const plain = bestContact(board, unit);
  if (plain && plain.value >= 0) return plain;
  if (gapOf(unit, enemiesOf(board, unit)[0]) > moveLeft(board, unit) - 1) return plain;
  return bestOf(
    plain,
    dogLegs(board, unit, (end) => bestContact(board, end)),
  );
}

/** The best of all the ways into a melee with one enemy. */
export function attackOn(board: Board, unit: Unit, enemy: Unit): Option | undefined {
  if (gapOf(unit, enemy) >= moveLeft(board, unit)) return undefined;
  const strike = (from: Unit): Option | undefined => contactWith(board, from, enemy);
  return bestOf(strike(unit), dogLegs(board, unit, strike));
}
