import { blanksOf } from "../fields/field.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { fullTest, passChance } from "./check.ts";
import { shotTest } from "./court-tests.ts";
import { MINUTES_PER_HOUR } from "./daylight.ts";
import {
  lineUp,
  MATCH_FIELDS,
  type OpenField,
  type Match,
  type Obstacle,
  type Player,
  type Team,
  type TeamId,
} from "./match.ts";
import { outOfRange, refuse, type MatchRefusal } from "./refusal.ts";
import type { MatchPlan } from "./requests.ts";

export const LIMITS = {
  midfielders: [2, 5],
  openPlayers: [2, 200],
  fieldFeet: [100, 264_000],
  goalsToWin: [1, 10],
  hour: [0, 23],
  obstacles: [0, 50],
} as const;

export type MatchSetup = Omit<MatchPlan, "roster"> & Pick<Match, "players">;

function teamSizeRefusal(setup: MatchSetup, id: TeamId): MatchRefusal | null {
  const goal = lineUp(setup, id, "goal").length;
  const field = lineUp(setup, id, "field").length;
  const values = { team: setup.teams[id].name, goal, field };
  if (setup.rules === "court") {
    const [min, max] = LIMITS.midfielders;
    const fits = goal === 1 && field >= min && field <= max;
    return fits ? null : refuse("courtTeamSize", { ...values, min, max });
  }
  const [, max] = LIMITS.openPlayers;
  const fits = goal >= 1 && field >= 1 && goal + field <= max;
  return fits ? null : refuse("openTeamSize", { ...values, max });
}

/** A 20 fails any block, so a match can end as long as someone's shot can be on target. */
export function scorelessRefusal(
  { rules, players }: Pick<Match, "rules" | "players">,
  house: HouseRules,
): MatchRefusal | null {
  const canScore = (player: Player): boolean =>
    player.post === "field" &&
    passChance(rules === "court" ? shotTest(player, house) : fullTest(player)) > 0;
  return players.some(canScore) ? null : refuse("nobodyScores");
}

export function obstacleRefusal({ feet, obstacles }: OpenField): MatchRefusal | null {
  const misplaced = ({ at }: Obstacle) => outOfRange("obstacleAt", at, [1, feet - 1]);
  return (
    outOfRange("obstacles", obstacles.length, LIMITS.obstacles) ??
    obstacles.map(misplaced).find(Boolean) ??
    null
  );
}

function fieldRefusal({ field, hour }: MatchSetup): MatchRefusal | null {
  return (
    outOfRange("fieldFeet", field.feet, LIMITS.fieldFeet) ??
    outOfRange("goalsToWin", field.goalsToWin, LIMITS.goalsToWin) ??
    outOfRange("hour", hour, LIMITS.hour) ??
    obstacleRefusal(field)
  );
}

export function setupRefusal(setup: MatchSetup, house: HouseRules): MatchRefusal | null {
  return (
    teamSizeRefusal(setup, "a") ??
    teamSizeRefusal(setup, "b") ??
    (setup.rules === "open" ? fieldRefusal(setup) : null) ??
    scorelessRefusal(setup, house)
  );
}

/** The match before the ball is put in play. */
export function newMatch(id: string, setup: MatchSetup): Match {
  const { rules, stakes, players, field, teams, hour } = structuredClone(setup);
  const blank = structuredClone(blanksOf(MATCH_FIELDS)) as Match;
  const team = (side: TeamId): Team => ({
    ...blank.teams[side],
    ...teams[side],
    nearby: lineUp(setup, side, "field").length,
  });
  return {
    ...blank,
    id,
    rules,
    stakes,
    teams: { a: team("a"), b: team("b") },
    players,
    ...(rules === "open" && { field, clock: hour * MINUTES_PER_HOUR }),
  };
}
