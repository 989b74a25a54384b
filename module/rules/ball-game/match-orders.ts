import type { Dice } from "../dice.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { actionsOf, isResting, playersUp, type Move } from "./choices.ts";
import { ringTriesLeft, startGame } from "./court.ts";
import type { EventKind, Match, MatchEvent } from "./match.ts";
import { makeMove } from "./moves.ts";
import { startFromGoal, startInMiddle } from "./open.ts";
import { answerAsComputer, playOn, playSpan } from "./pace.ts";
import { record, type Play } from "./play.ts";
import { refuse, type MatchRefusal } from "./refusal.ts";
import type { MatchOrder } from "./requests.ts";
import { newMatch, scorelessRefusal, setupRefusal, type MatchSetup } from "./setup.ts";
import { stepIn } from "./step-in.ts";

export interface MatchResult {
  match: Match;
  events: MatchEvent[];
}

/** The log keeps this many of the latest events, and every highlight. */
const LATEST_EVENTS = 40;
const HIGHLIGHTS: EventKind[] = ["goal", "ring", "gameWon", "matchWon", "drawn"];

export function isHighlight({ kind }: MatchEvent): boolean {
  return HIGHLIGHTS.includes(kind);
}

function conclude(play: Play): MatchResult {
  answerAsComputer(play);
  const { match, events } = play;
  const oldest = match.eventCount - LATEST_EVENTS;
  match.log = [...match.log, ...events].filter((each) => each.serial > oldest || isHighlight(each));
  match.freshEvents = events.length;
  match.revision++;
  return { match, events };
}

export function startMatch(
  id: string,
  setup: MatchSetup,
  dice: Dice,
  house: HouseRules,
): MatchResult | MatchRefusal {
  const refusal = setupRefusal(setup, house);
  if (refusal) return refusal;
  const play: Play = { match: newMatch(id, setup), dice, house, events: [] };
  if (setup.rules === "court") startGame(play);
  else {
    if (setup.start === "contest") startInMiddle(play.match);
    else startFromGoal(play, setup.start);
    record(play, "opened", null);
  }
  return conclude(play);
}

function moveRefusal(match: Match, move: Move, house: HouseRules): MatchRefusal | null {
  const player = match.players[move.player];
  if (!player) return refuse("noPlayer");
  if (isResting(match, house)) return refuse("night");
  if (!playersUp(match).includes(move.player)) {
    return refuse("notYourTurn", { player: player.name, up: match.players[match.up].name });
  }
  const actions = actionsOf(match, move.player, house);
  if (actions.includes(move.action)) return null;
  if (actions.length === 0) {
    return refuse("hopelessPair", { player: player.name, rival: match.players[match.rival!].name });
  }
  const spent = move.action === "ring" && ringTriesLeft(match, player.team, house) === 0;
  return refuse(spent ? "ringSpent" : "notNow", { player: player.name });
}

function carryOut(play: Play, order: MatchOrder): MatchRefusal | null {
  if (order.kind !== "move" && order.kind !== "playOn" && order.kind !== "computer") {
    return stepIn(play, order);
  }
  // Sheets can be edited in mid-match, so a match that could end at the start may no longer.
  const refusal =
    scorelessRefusal(play.match, play.house) ??
    (order.kind === "move" ? moveRefusal(play.match, order, play.house) : null);
  if (refusal) return refusal;
  if (order.kind === "move") makeMove(play, order);
  else if (order.kind === "playOn") playOn(play);
  else playSpan(play, order.span);
  return null;
}

/** Gives the match after the order, and what happened. The match passed in is left as it was. */
export function applyMatchOrder(
  match: Match,
  order: MatchOrder,
  dice: Dice,
  house: HouseRules,
): MatchResult | MatchRefusal {
  if (match.phase === "over") return refuse("matchOver");
  const play: Play = { match: structuredClone(match), dice, house, events: [] };
  return carryOut(play, order) ?? conclude(play);
}
