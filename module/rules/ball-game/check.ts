import { choice, flag, whole, type Values } from "../fields/field.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";

const CHECKED_STATS = ["rating", "wisdom", "dexterity", "strength"] as const;
type CheckedStat = (typeof CHECKED_STATS)[number];

export const CHECK_FIELDS = {
  stat: choice(CHECKED_STATS),
  score: whole(),
  halved: flag,
  modifier: whole(),
  target: whole(),
  roll: whole(),
};
export interface Check extends Values<typeof CHECK_FIELDS> {}

/** A check that is yet to be rolled, with the working behind its target. */
export type Test = Omit<Check, "roll">;

/** The scores that checks are made against. */
export type Scores = Record<CheckedStat, number>;

export const CHECK_DIE = 20;

export function fullTest(player: Scores, modifier = 0): Test {
  const score = player.rating;
  return { stat: "rating", score, halved: false, modifier, target: score + modifier };
}

export function halfTest(player: Scores, stat: CheckedStat, house: HouseRules): Test {
  const score = player[stat];
  const round = house.ballHalvesRoundUp ? Math.ceil : Math.floor;
  return { stat, score, halved: true, modifier: 0, target: round(score / 2) };
}

/** ball.check: a 20 always fails. */
function passingFaces({ target }: Test): number {
  return Math.max(0, Math.min(target, CHECK_DIE - 1));
}

export function passed(check: Check): boolean {
  return check.roll <= passingFaces(check);
}

/** The chance of passing every one of the tests. */
export function passChance(...tests: Test[]): number {
  return tests.reduce((chance, test) => (chance * passingFaces(test)) / CHECK_DIE, 1);
}
