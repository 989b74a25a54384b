export type RefusalReason =
  | "malformed"
  | "noPlayer"
  | "outOfRange"
  | "courtTeamSize"
  | "openTeamSize"
  | "nobodyScores"
  | "hopelessPair"
  | "matchOver"
  | "night"
  | "notYourTurn"
  | "notNow"
  | "ringSpent"
  | "openOnly"
  | "notFielder"
  | "noAthlete"
  | "noMatch"
  | "notYours"
  | "stale";

export interface MatchRefusal {
  refused: RefusalReason;
  values: Record<string, string | number>;
}

export function refuse(refused: RefusalReason, values: MatchRefusal["values"] = {}): MatchRefusal {
  return { refused, values };
}

/** Refuses anything but a whole number within the bounds. `what` names it for the message. */
export function outOfRange(
  what: string,
  value: number,
  [min, max]: readonly [number, number],
): MatchRefusal | null {
  const fits = Number.isInteger(value) && value >= min && value <= max;
  return fits ? null : refuse("outOfRange", { what, min, max });
}
