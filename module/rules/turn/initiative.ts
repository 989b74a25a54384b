import { modifier, total, type Modifier } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import { report, type Play } from "../battle/play.ts";
import type { SideId } from "../unit/record.ts";

function chargeModifiers(field: Field, side: SideId): Modifier[] {
  const chargers = field
    .units()
    .filter((unit) => unit.side === side && unit.thisTurn.charge !== "none");
  return chargers.length ? [modifier("turn.initiative", "chargers", -2 * chargers.length)] : [];
}

/** turn.initiative: the low roll wins, and ties are rolled again. */
export function rollInitiative(play: Play): void {
  const { field, dice } = play;
  const modifiers = { a: chargeModifiers(field, "a"), b: chargeModifiers(field, "b") };
  const rolls: Record<SideId, number>[] = [];
  let lead = 0;
  while (!lead) {
    const [a, b] = dice(2, 10);
    rolls.push({ a, b });
    lead = b + total(modifiers.b) - a - total(modifiers.a);
  }
  const winner = lead > 0 ? "a" : "b";
  field.updateBattle({ initiative: winner, first: null });
  report(play, { type: "initiative", modifiers, rolls, winner });
}
