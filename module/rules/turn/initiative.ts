import { modifier, total, type Modifier } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { report, type Play } from "../battle/play.ts";
import type { SideId } from "../unit/record.ts";

function chargeModifiers(board: Board, side: SideId): Modifier[] {
  const chargers = board
    .units()
    .filter((unit) => unit.side === side && unit.thisTurn.charge !== "none");
  return chargers.length ? [modifier("turn.initiative", "chargers", -2 * chargers.length)] : [];
}

/** turn.initiative: the low roll wins, and ties are rolled again. */
export function rollInitiative(play: Play): void {
  const { board, dice } = play;
  const modifiers = { a: chargeModifiers(board, "a"), b: chargeModifiers(board, "b") };
  const rolls: Record<SideId, number>[] = [];
  let lead = 0;
  while (!lead) {
    const [a, b] = dice(2, 10);
    rolls.push({ a, b });
    lead = b + total(modifiers.b) - a - total(modifiers.a);
  }
  const winner = lead > 0 ? "a" : "b";
  board.updateBattle({ initiative: winner, first: null });
  report(play, { type: "initiative", modifiers, rolls, winner });
}
