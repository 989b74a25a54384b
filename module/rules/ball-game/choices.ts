import type { HouseRules } from "../house-rules/house-rules.ts";
import { fullTest, passChance, type Test } from "./check.ts";
import { chanceInContest, contestChance, isHopelessPair } from "./contest.ts";
import { nextMidfielder, ringTriesLeft } from "./court.ts";
import { blockTest, ringTests, shotTest } from "./court-tests.ts";
import { isNight } from "./daylight.ts";
import { obstaclesAhead, openShotTest, runFeet } from "./field.ts";
import { bestRated, lineUp, opposing, type Match, type PlayerId } from "./match.ts";

export const ACTIONS = [
  "contest",
  "shoot",
  "ring",
  "block",
  "steal",
  "holdBack",
  "keep",
  "carry",
] as const;
export type Action = (typeof ACTIONS)[number];

export interface Move {
  action: Action;
  player: PlayerId;
}

export interface Choice extends Move {
  /** The checks that the player will roll. */
  tests: Test[];
  /** The exact chance that the move does what it is for. */
  chance: number;
  /** For a shot, the exact chance that it also beats the defenders. */
  goalChance?: number;
}

export function isResting(match: Match, house: HouseRules): boolean {
  return match.rules === "open" && match.phase !== "over" && isNight(match.clock, house);
}

/** The player whose turn it is, then the teammates who may step in. */
export function playersUp(match: Match): PlayerId[] {
  if (match.committed) return [match.up];
  const { team, post } = match.players[match.up];
  return [match.up, ...lineUp(match, team, post).filter((id) => id !== match.up)];
}

/** What one of `playersUp` can do now, the routine action first. */
export function actionsOf(match: Match, id: PlayerId, house: HouseRules): Action[] {
  const player = match.players[id];
  switch (match.phase) {
    case "contest":
    case "answer":
      return isHopelessPair(player, match.players[match.rival!]) ? [] : ["contest"];
    case "shot": {
      const mayTry = !match.committed && ringTriesLeft(match, player.team, house) > 0;
      return mayTry && passChance(...ringTests(player, house)) > 0 ? ["shoot", "ring"] : ["shoot"];
    }
    case "block":
    case "save":
      return ["block"];
    case "steal":
      return isHopelessPair(player, match.players[match.holder!])
        ? ["holdBack"]
        : ["steal", "holdBack"];
    case "keep":
      return ["keep"];
    case "carry":
      if (runFeet(match, player, house) === 0) return ["shoot"];
      return passChance(openShotTest(match, player)) > 0 ? ["carry", "shoot"] : ["carry"];
    case "over":
      return [];
  }
}

function testsOf(match: Match, { action, player: id }: Move, house: HouseRules): Test[] {
  const player = match.players[id];
  const onCourt = match.rules === "court";
  switch (action) {
    case "shoot":
      return [onCourt ? shotTest(player, house) : openShotTest(match, player)];
    case "ring":
      return ringTests(player, house);
    case "block":
      return [onCourt ? blockTest(player) : fullTest(player)];
    case "carry":
      return obstaclesAhead(match, player, house).map(() => fullTest(player));
    case "contest":
    case "keep":
      return [fullTest(player)];
    case "steal":
    case "holdBack":
      return [];
  }
}

function unblockedChance(match: Match, shooter: PlayerId, house: HouseRules): number {
  const defenders = opposing(match.players[shooter].team);
  const blockers = [bestRated(match, defenders, "goal")];
  if (match.rules === "court") blockers.push(nextMidfielder(match, defenders));
  return blockers
    .map((player) => passChance(...testsOf(match, { action: "block", player }, house)))
    .reduce((chance, blocks) => chance * (1 - blocks), 1);
}

function weigh(match: Match, move: Move, house: HouseRules): Choice {
  const tests = testsOf(match, move, house);
  const choice: Choice = { ...move, tests, chance: passChance(...tests) };
  if (move.action === "contest") choice.chance = chanceInContest(match, move.player);
  if (move.action === "shoot") {
    choice.goalChance = choice.chance * unblockedChance(match, move.player, house);
  }
  if (move.action === "steal") {
    const carrier = match.players[match.holder!];
    const loosened = 1 - passChance(fullTest(carrier));
    choice.chance = loosened * contestChance(match.players[move.player], carrier);
  }
  return choice;
}

/** Every legal move, with its chance. */
export function choices(match: Match, house: HouseRules): Choice[] {
  if (isResting(match, house)) return [];
  return playersUp(match).flatMap((player) =>
    actionsOf(match, player, house).map((action) => weigh(match, { action, player }, house)),
  );
}
