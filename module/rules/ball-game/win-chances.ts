import type { HouseRules } from "../house-rules/house-rules.ts";
import { CourtOdds } from "./court-odds.ts";
import type { Match, TeamId } from "./match.ts";
import { scorelessRefusal } from "./setup.ts";

/** Each team's exact chance to win the court game being played, or null if there is none. */
export function winChances(match: Match, house: HouseRules): Record<TeamId, number> | null {
  if (match.rules !== "court" || match.phase === "over") return null;
  if (scorelessRefusal(match, house)) return null;
  const a = new CourtOdds(match, house).now();
  return { a, b: 1 - a };
}
