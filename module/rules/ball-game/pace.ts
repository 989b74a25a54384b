import type { HouseRules } from "../house-rules/house-rules.ts";
import { actionsOf, isResting, playersUp, type Move } from "./choices.ts";
import { ringTriesLeft } from "./court.ts";
import { ringShooter } from "./court-tests.ts";
import { waitForSunrise } from "./daylight.ts";
import { teamUp, type EventKind, type Match } from "./match.ts";
import { makeMove } from "./moves.ts";
import { record, type Play } from "./play.ts";

export const SPANS = ["point", "game", "match"] as const;
export type Span = (typeof SPANS)[number];

/** One order gives up after this many moves, since a very poor match can last almost for ever. */
const MOST_MOVES = 30_000;

const SPAN_ENDS: Record<Span, EventKind[]> = {
  point: ["goal", "ring"],
  game: ["gameWon"],
  match: [],
};

const PLAY_ON_ENDS: EventKind[] = ["goal", "ring", "sunset", "sunrise"];

function ringMove(match: Match, house: HouseRules): Move | null {
  if (match.phase !== "shot" || match.committed) return null;
  if (ringTriesLeft(match, teamUp(match), house) === 0) return null;
  const player = ringShooter(match, teamUp(match), house);
  return player === null ? null : { action: "ring", player };
}

function routineMove(match: Match, house: HouseRules): Move | null {
  const [action] = actionsOf(match, match.up, house);
  if (action) return { action, player: match.up };
  const player = playersUp(match).find((id) => actionsOf(match, id, house).length > 0);
  return player === undefined ? null : { action: actionsOf(match, player, house)[0], player };
}

/** The computer tries for the ring as soon as it may, and otherwise makes the routine move. */
export function computerMove(match: Match, house: HouseRules): Move | null {
  return ringMove(match, house) ?? routineMove(match, house);
}

/** Whether "play on" leaves this moment to the people who play the team. */
export function isRealChoice(match: Match, house: HouseRules): boolean {
  const team = match.teams[teamUp(match)];
  if (team.computer || isResting(match, house)) return false;
  if (match.phase === "carry") return actionsOf(match, match.up, house).includes("shoot");
  if (match.phase === "shot") return !team.ringDeclined && ringMove(match, house) !== null;
  // A court has one goal defender, with one thing to do.
  return match.phase === "save" && match.rules === "open";
}

/** Makes moves, and sleeps through nights, until an event in `ends` or until `stop` says so. */
function run(play: Play, pick: typeof computerMove, ends: EventKind[], stop: () => boolean): void {
  const { match, house, events } = play;
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (match.phase === "over") return;
    const seen = events.length;
    if (isResting(match, house)) waitForSunrise(play);
    else {
      const move = pick(match, house);
      if (!move) break;
      makeMove(play, move);
    }
    for (let at = seen; at < events.length; at++) if (ends.includes(events[at].kind)) return;
    if (stop()) return;
  }
  if (match.phase !== "over") record(play, "stalled", null);
}

/** Rolls through the misses. It never spends a ring try for a team that people play. */
export function playOn(play: Play): void {
  const pick: typeof computerMove = (match, house) =>
    match.teams[teamUp(match)].computer ? computerMove(match, house) : routineMove(match, house);
  const ends: EventKind[] = play.match.rules === "open" ? [...PLAY_ON_ENDS, "saved"] : PLAY_ON_ENDS;
  run(play, pick, ends, () => isRealChoice(play.match, play.house));
}

/** The computer plays both teams to the end of the point, the game or the match. */
export function playSpan(play: Play, span: Span): void {
  run(play, computerMove, SPAN_ENDS[span], () => false);
}

/** A computer team answers at once, unless it has only the computer to play against. */
export function answerAsComputer(play: Play): void {
  const { match, house } = play;
  if (match.teams.a.computer && match.teams.b.computer) return;
  const waits = (): boolean => !match.teams[teamUp(match)].computer || isResting(match, house);
  if (!waits()) run(play, computerMove, [], waits);
}
