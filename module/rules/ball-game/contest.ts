import { fullTest, passChance } from "./check.ts";
import { bestRated, type Match, type Player, type PlayerId } from "./match.ts";
import { attempt, callOn, record, type Play } from "./play.ts";

/** Two players who can never pass would struggle for ever. */
export function isHopelessPair(one: Player, other: Player): boolean {
  return passChance(fullTest(one)) === 0 && passChance(fullTest(other)) === 0;
}

/** The chance that `player` comes away with the ball, however many rounds it takes. */
export function contestChance(player: Player, rival: Player): number {
  if (isHopelessPair(player, rival)) return 0;
  const mine = passChance(fullTest(player));
  const theirs = passChance(fullTest(rival));
  const wins = mine * (1 - theirs);
  return wins / (wins + theirs * (1 - mine));
}

/** The same, for a player who has yet to roll in the contest under way. */
export function chanceInContest(match: Match, id: PlayerId): number {
  const player = match.players[id];
  const afresh = contestChance(player, match.players[match.rival!]);
  if (match.phase === "contest") return afresh;
  const passes = passChance(fullTest(player));
  return match.rivalPassed ? passes * afresh : passes + (1 - passes) * afresh;
}

/** A struggle between two given players. */
export function startStruggle(match: Match, first: PlayerId, rival: PlayerId): void {
  match.holder = null;
  match.rival = rival;
  callOn(match, "contest", first, true);
}

/** The contest that puts the ball in play, for which each team may send anyone from the field. */
export function startContest(match: Match): void {
  startStruggle(match, bestRated(match, "a", "field"), bestRated(match, "b", "field"));
  match.committed = false;
}

/** Rolls one side of a round. Gives the winner, "tied" for a round without one, or "waiting". */
export function contest(play: Play, id: PlayerId): PlayerId | "tied" | "waiting" {
  const { match } = play;
  const rival = match.rival!;
  const reached = attempt(play, id, fullTest(match.players[id]), "reached", "fumbled");

  if (match.phase === "contest") {
    match.rival = id;
    match.rivalPassed = reached;
    callOn(match, "answer", rival, match.committed);
    return "waiting";
  }
  if (reached === match.rivalPassed) {
    record(play, "struggle", null);
    startStruggle(match, rival, id);
    return "tied";
  }
  const winner = reached ? id : rival;
  record(play, "control", winner);
  return winner;
}
