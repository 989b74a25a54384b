import type words from "../../../lang/en/ball-game.json";
import type { Refusal } from "../battle/events.ts";

export type MatchRefusal = Refusal<keyof typeof words.MAZTICA.Ball.Refusal>;

export function refuse(reason: MatchRefusal["reason"], values?: Refusal["values"]): MatchRefusal {
  return { rule: null, reason, values };
}

/** Refuses anything but a whole number within the bounds. `what` names it for the message. */
export function outOfRange(
  what: string,
  value: number,
  [min, max]: readonly [number, number],
): MatchRefusal | null {
  const fits = Number.isInteger(value) && value >= min && value <= max;
  return fits
    ? null
    : { ...refuse("outOfRange", { min, max }), terms: { what: `Ball.Value.${what}` } };
}
