import type { Dice } from "../dice.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { CHECK_DIE, passed, type Check, type Test } from "./check.ts";
import type { EventKind, Match, MatchEvent, Phase, PlayerId, TeamId } from "./match.ts";

/** One order at work on its own copy of the match, which the rules change in place. */
export interface Play {
  match: Match;
  house: HouseRules;
  dice: Dice;
  events: MatchEvent[];
}

export function roll(play: Play, { stat, score, halved, modifier, target }: Test): Check {
  return { stat, score, halved, modifier, target, roll: play.dice(1, CHECK_DIE)[0] };
}

/** Notes what a player or a team did, with the state of play as it then stood. */
export function record(
  play: Play,
  kind: EventKind,
  who: PlayerId | TeamId | null,
  { checks = [], amount = 0 }: { checks?: Check[]; amount?: number } = {},
): void {
  const { match } = play;
  play.events.push({
    serial: ++match.eventCount,
    kind,
    team: typeof who === "number" ? match.players[who].team : who,
    player: typeof who === "number" ? who : null,
    checks,
    amount,
    goals: { a: match.teams.a.goals, b: match.teams.b.goals },
    ballAt: match.ballAt,
    clock: match.clock,
  });
}

/** Rolls one check, and notes it as the first kind of event if it passes, or else the second. */
export function attempt(
  play: Play,
  id: PlayerId,
  test: Test,
  ...kinds: [EventKind, EventKind]
): boolean {
  const check = roll(play, test);
  record(play, kinds[passed(check) ? 0 : 1], id, { checks: [check] });
  return passed(check);
}

export function callOn(match: Match, phase: Phase, player: PlayerId, committed = false): void {
  match.phase = phase;
  match.up = player;
  match.committed = committed;
}

export function takePossession(match: Match, player: PlayerId): void {
  match.holder = player;
  match.rival = null;
  match.teams[match.players[player].team].possessions++;
}

export function finishMatch(play: Play, winner: TeamId | null): void {
  play.match.phase = "over";
  play.match.winner = winner;
  play.match.holder = null;
  record(play, winner ? "matchWon" : "drawn", winner);
}

/** The team with more of something, or null for a tie. */
export function leader({ teams }: Match, count: "goals" | "games"): TeamId | null {
  if (teams.a[count] === teams.b[count]) return null;
  return teams.a[count] > teams.b[count] ? "a" : "b";
}
