import { giveShot, GOALS_PER_GAME } from "./court.ts";
import { MINUTES_PER_DAY, passTime } from "./daylight.ts";
import { lineUp, TEAM_IDS, type PlayerId, type TeamId } from "./match.ts";
import { startRound } from "./open.ts";
import { finishMatch, leader, record, takePossession, type Play } from "./play.ts";
import { outOfRange, refuse, type MatchRefusal } from "./refusal.ts";
import type { MatchOrder } from "./requests.ts";
import { obstacleRefusal } from "./setup.ts";

/** What the GM can change by stepping in. Each is legal at any moment of a match. */
export type MatchChange = Exclude<MatchOrder, { kind: "move" | "playOn" | "computer" }>;

const LONGEST_SKIP = 7 * MINUTES_PER_DAY;
const OPEN_ONLY: MatchChange["kind"][] = ["setNearby", "setObstacles", "skipTime"];

function giveBall(play: Play, player: PlayerId, at = play.match.ballAt): MatchRefusal | null {
  const { match } = play;
  if (match.players[player]?.post !== "field") return refuse("notFielder");
  if (match.rules === "court") giveShot(match, player);
  else {
    const refusal = outOfRange("ballAt", at, [0, match.field.feet]);
    if (refusal) return refusal;
    match.ballAt = at;
    takePossession(match, player);
    startRound(play);
  }
  record(play, "handed", player);
  return null;
}

function setGoals(play: Play, goals: Record<TeamId, number>): MatchRefusal | null {
  const { match } = play;
  const toWin = match.rules === "court" ? GOALS_PER_GAME : match.field.goalsToWin;
  for (const team of TEAM_IDS) {
    const refusal = outOfRange("goals", goals[team], [0, toWin - 1]);
    if (refusal) return refusal;
    match.teams[team].goals = goals[team];
  }
  record(play, "scoreSet", null);
  return null;
}

function setNearby(play: Play, nearby: Record<TeamId, number>): MatchRefusal | null {
  const { match } = play;
  for (const team of TEAM_IDS) {
    const refusal = outOfRange("nearby", nearby[team], [0, lineUp(match, team, "field").length]);
    if (refusal) return refusal;
    match.teams[team].nearby = nearby[team];
  }
  record(play, "nearbySet", null);
  if (match.phase === "steal") startRound(play);
  return null;
}

function skipTime(play: Play, minutes: number): MatchRefusal | null {
  const refusal = outOfRange("minutes", minutes, [1, LONGEST_SKIP]);
  if (refusal) return refusal;
  record(play, "timeSkipped", null, { amount: minutes });
  passTime(play, minutes);
  return null;
}

/** After a refusal the match may be half changed, and must be thrown away. */
export function stepIn(play: Play, change: MatchChange): MatchRefusal | null {
  const { match } = play;
  if (match.rules === "court" && OPEN_ONLY.includes(change.kind)) return refuse("openOnly");
  switch (change.kind) {
    case "control":
      match.teams[change.team].coach = change.coach;
      match.teams[change.team].computer = change.computer;
      record(play, "controlSet", change.team);
      return null;
    case "giveBall":
      return giveBall(play, change.player, change.at);
    case "setGoals":
      return setGoals(play, change.goals);
    case "setNearby":
      return setNearby(play, change.nearby);
    case "setObstacles":
      match.field.obstacles = change.obstacles;
      record(play, "obstaclesSet", null);
      return obstacleRefusal(match.field);
    case "skipTime":
      return skipTime(play, change.minutes);
    case "end":
      record(play, "ended", null);
      finishMatch(play, leader(match, match.rules === "court" ? "games" : "goals"));
      return null;
  }
}
