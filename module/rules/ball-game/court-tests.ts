import type { HouseRules } from "../house-rules/house-rules.ts";
import { fullTest, halfTest, passChance, type Scores, type Test } from "./check.ts";
import { best, lineUp, type Match, type Post, type PlayerId, type TeamId } from "./match.ts";

const MIDFIELD_BLOCK = -2;
const GOAL_BLOCK = 1;

export function shotTest(player: Scores, house: HouseRules): Test {
  return halfTest(player, "rating", house);
}

export function blockTest(player: Scores & { post: Post }): Test {
  return fullTest(player, player.post === "goal" ? GOAL_BLOCK : MIDFIELD_BLOCK);
}

/** In the order that they are rolled: seeing the chance, aiming, and driving the ball through. */
export function ringTests(player: Scores, house: HouseRules): [Test, Test, Test] {
  return [
    halfTest(player, "wisdom", house),
    halfTest(player, "dexterity", house),
    halfTest(player, "strength", house),
  ];
}

/** The midfielder who is likeliest to make the ring, or null if none of them can. */
export function ringShooter(match: Match, team: TeamId, house: HouseRules): PlayerId | null {
  const chance = (id: PlayerId): number => passChance(...ringTests(match.players[id], house));
  const shooter = best(lineUp(match, team, "field"), chance);
  return chance(shooter) > 0 ? shooter : null;
}

/**
 * The midfielder to whom the ball falls, so that all get their turn. `point` counts the game's
 * goals so far, and `rally` the turnovers since the last of them.
 */
export function midfielderUp(midfield: PlayerId[], point: number, rally: number): PlayerId {
  return midfield[(point + Math.floor(rally / 2)) % midfield.length];
}
