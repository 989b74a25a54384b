import type { HouseRules } from "../house-rules/house-rules.ts";
import { passed, type Check } from "./check.ts";
import { startContest } from "./contest.ts";
import { blockTest, midfielderUp, ringTests, shotTest } from "./court-tests.ts";
import { lineUp, opposing, TEAM_IDS, type Match, type PlayerId, type TeamId } from "./match.ts";
import {
  attempt,
  callOn,
  finishMatch,
  leader,
  record,
  roll,
  takePossession,
  type Play,
} from "./play.ts";

export const GOALS_PER_GAME = 3;
export const GAMES_PER_MATCH = 3;

const RING_FAILURES = ["ringUnseen", "ringWide", "ringShort"] as const;

/** The game being played, or the last one once the match is over. */
export function gameNumber({ teams }: Match): number {
  return Math.min(teams.a.games + teams.b.games + 1, GAMES_PER_MATCH);
}

export function ringTriesLeft(match: Match, team: TeamId, house: HouseRules): number {
  return Math.max(0, house.courtRingTries - match.teams[team].ringTries);
}

export function startGame(play: Play): void {
  for (const id of TEAM_IDS) Object.assign(play.match.teams[id], { goals: 0, ringTries: 0 });
  record(play, "gameStart", null, { amount: gameNumber(play.match) });
  startPoint(play.match);
}

function startPoint(match: Match): void {
  // A team is asked about the ring as a game opens, and again when one goal would lose it.
  const opens = !match.teams.a.goals && !match.teams.b.goals;
  for (const id of TEAM_IDS) {
    const isLastChance = match.teams[opposing(id)].goals === GOALS_PER_GAME - 1;
    if (opens || isLastChance) match.teams[id].ringDeclined = false;
  }
  match.rally = 0;
  startContest(match);
}

export function giveShot(match: Match, player: PlayerId): void {
  takePossession(match, player);
  callOn(match, "shot", player);
}

/** The team's midfielder who meets the ball as it next crosses the court. */
export function nextMidfielder(match: Match, team: TeamId): PlayerId {
  const point = match.teams.a.goals + match.teams.b.goals;
  return midfielderUp(lineUp(match, team, "field"), point, match.rally + 1);
}

function turnOver(match: Match, to: PlayerId): void {
  match.rally++;
  giveShot(match, to);
}

export function shoot(play: Play, id: PlayerId): void {
  const { match } = play;
  const player = match.players[id];

  const opponent = nextMidfielder(match, opposing(player.team));
  if (!match.committed) match.teams[player.team].ringDeclined = true;
  match.holder = id;
  if (attempt(play, id, shotTest(player, play.house), "onTarget", "wide"))
    callOn(match, "block", opponent);
  else turnOver(match, opponent);
}

export function block(play: Play, id: PlayerId): void {
  const { match } = play;
  const player = match.players[id];
  const test = blockTest(player);
  if (player.post === "field") {
    if (attempt(play, id, test, "blocked", "passedBy")) turnOver(match, id);
    else callOn(match, "save", lineUp(match, player.team, "goal")[0]);
    return;
  }
  if (attempt(play, id, test, "saved", "beaten"))
    turnOver(match, nextMidfielder(match, player.team));
  else scoreGoal(play, opposing(player.team));
}

export function tryRing(play: Play, id: PlayerId): void {
  const { match } = play;
  const player = match.players[id];
  match.teams[player.team].ringTries++;
  match.holder = id;
  const checks: Check[] = [];
  for (const [step, test] of ringTests(player, play.house).entries()) {
    const check = roll(play, test);
    checks.push(check);
    if (passed(check)) continue;
    record(play, RING_FAILURES[step], id, { checks });
    if (test.stat === "wisdom") callOn(match, "shot", id, true);
    else turnOver(match, nextMidfielder(match, opposing(player.team)));
    return;
  }
  record(play, "ring", id, { checks });
  winGame(play, player.team);
}

function scoreGoal(play: Play, team: TeamId): void {
  const goals = ++play.match.teams[team].goals;
  record(play, "goal", play.match.holder);
  if (goals >= GOALS_PER_GAME) winGame(play, team);
  else startPoint(play.match);
}

function winGame(play: Play, team: TeamId): void {
  const game = gameNumber(play.match);
  play.match.teams[team].games++;
  record(play, "gameWon", team, { amount: game });
  if (game < GAMES_PER_MATCH) startGame(play);
  else finishMatch(play, leader(play.match, "games"));
}
