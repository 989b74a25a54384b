import type { Board } from "../rules/battle/board.ts";
import { gapOf } from "../rules/combat/engagement.ts";
import { moveLeft } from "../rules/movement/allowance.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { bestContact, type Option } from "./assault.ts";
import { best } from "./evaluation.ts";
import { enemiesOf } from "./player.ts";
import { after, halt, ordersOf, run, wheel, type Stride } from "./strides.ts";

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

function attackAfter(board: Board, unit: Unit, opening: Stride): Option[] {
  const march = after(board, halt(unit), [opening]);
  const contact = march && bestContact(board, march.end);
  if (!contact) return [];
  return [{ order: [...ordersOf(march), contact.order].flat(), value: contact.value }];
}

/** A melee within a unit's move: straight on if that pays, or else by a dog-leg past a friend or onto a flank. */
export function bestAttack(board: Board, unit: Unit): Option | undefined {
  const plain = bestContact(board, unit);
  if (plain && plain.value >= 0) return plain;
  const [[enemy], inches] = [enemiesOf(board, unit), moveLeft(board, unit)];
  if (unit.morale !== "good" || unit.thisTurn.moved || gapOf(unit, enemy) > inches - 1)
    return plain;
  const runs = RUNS.map(([degrees, share]) => run(degrees, share * inches));
  const attacks = [...runs, ...WHEELS.map(wheel)].flatMap((it) => attackAfter(board, unit, it));
  return best(attacks, ({ value }) => value, (plain?.value ?? -Infinity) + CLEARLY) ?? plain;
}
