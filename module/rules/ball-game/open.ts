import { fullTest, passed } from "./check.ts";
import { isHopelessPair, startContest, startStruggle } from "./contest.ts";
import { passTime } from "./daylight.ts";
import {
  fielderUp,
  goalAt,
  heading,
  obstaclesAhead,
  openShotTest,
  runFeet,
  screen,
} from "./field.ts";
import { bestRated, opposing, type Match, type PlayerId, type TeamId } from "./match.ts";
import { attempt, callOn, finishMatch, record, roll, takePossession, type Play } from "./play.ts";

export function startInMiddle(match: Match): void {
  match.ballAt = Math.round(match.field.feet / 2);
  startContest(match);
}

export function startFromGoal(play: Play, team: TeamId): void {
  play.match.ballAt = goalAt(play.match, team);
  takePossession(play.match, fielderUp(play.match, team));
  startRound(play);
}

export function startRound(play: Play): void {
  play.match.stealsTried = 0;
  offerSteal(play);
}

function offerSteal({ match, house }: Play): void {
  const carrier = match.holder!;
  const { team } = match.players[carrier];
  const steals = Math.min(screen(match, team, house).unheld, house.openStealsPerRound);
  if (match.stealsTried < steals) callOn(match, "steal", fielderUp(match, opposing(team)));
  else callOn(match, "carry", carrier, true);
}

/** open.steal: the winner of a struggle can begin to move the ball at once. */
export function winBall(match: Match, player: PlayerId): void {
  takePossession(match, player);
  callOn(match, "carry", player, true);
}

export function endRound(play: Play): void {
  passTime(play, play.house.openRoundMinutes);
}

export function steal(play: Play, id: PlayerId): void {
  const { match } = play;
  match.rally++;
  match.stealsTried++;
  match.rival = id;
  record(play, "steal", id);
  callOn(match, "keep", match.holder!, true);
}

export function holdBack(play: Play, id: PlayerId): void {
  play.match.rally++;
  record(play, "heldBack", id);
  callOn(play.match, "carry", play.match.holder!, true);
}

export function keep(play: Play, id: PlayerId): void {
  const { match } = play;
  if (!attempt(play, id, fullTest(match.players[id]), "kept", "loose"))
    return startStruggle(match, id, match.rival!);
  match.rival = null;
  offerSteal(play);
}

export function carry(play: Play, id: PlayerId): void {
  const { match, house } = play;
  const player = match.players[id];
  const feet = runFeet(match, player, house);
  const end = match.ballAt + feet * heading(player.team);
  for (const { at } of obstaclesAhead(match, player, house)) {
    const check = roll(play, fullTest(player));
    // A foot short of the obstacle, it still lies ahead in the next round.
    match.ballAt = passed(check) ? at : at - heading(player.team);
    record(play, passed(check) ? "crossed" : "stuck", id, { checks: [check] });
    if (!passed(check)) return flounder(play, id);
  }
  match.ballAt = end;
  record(play, "carried", id, { amount: feet });
  endRound(play);
  startRound(play);
}

/** open.carry: a carrier who is stuck wastes the round, and nearby opponents go for the ball. */
function flounder(play: Play, id: PlayerId): void {
  const { match } = play;
  const opponents = opposing(match.players[id].team);
  const rival = fielderUp(match, opponents);
  const contested = match.teams[opponents].nearby > 0;
  endRound(play);
  match.rally++;
  if (contested && !isHopelessPair(match.players[id], match.players[rival])) {
    startStruggle(match, id, rival);
  } else startRound(play);
}

export function shoot(play: Play, id: PlayerId): void {
  const { match } = play;
  const player = match.players[id];
  const defenders = opposing(player.team);
  if (attempt(play, id, openShotTest(match, player), "onTarget", "wide"))
    callOn(match, "save", bestRated(match, defenders, "goal"));
  else clearBall(play, defenders);
}

export function block(play: Play, id: PlayerId): void {
  const { match } = play;
  const player = match.players[id];
  match.ballAt = goalAt(match, player.team);
  if (attempt(play, id, fullTest(player), "saved", "beaten")) return clearBall(play, player.team);

  const scorers = opposing(player.team);
  const goals = ++match.teams[scorers].goals;
  record(play, "goal", match.holder);
  if (goals >= match.field.goalsToWin) return finishMatch(play, scorers);
  endRound(play);
  startInMiddle(match);
}

function clearBall(play: Play, defenders: TeamId): void {
  play.match.rally++;
  endRound(play);
  startFromGoal(play, defenders);
}
