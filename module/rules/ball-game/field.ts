import type { HouseRules } from "../house-rules/house-rules.ts";
import { fullTest, type Test } from "./check.ts";
import {
  lineUp,
  opposing,
  type Match,
  type Obstacle,
  type Player,
  type PlayerId,
  type TeamId,
} from "./match.ts";

const SHOOTING_FEET = 20;
const FEET_PER_PENALTY = 5;

/** Where a team's own goal lies. */
export function goalAt(match: Match, team: TeamId): number {
  return team === "a" ? 0 : match.field.feet;
}

/** 1 if the team plays towards greater distances, -1 if towards smaller ones. */
export function heading(team: TeamId): number {
  return team === "a" ? 1 : -1;
}

export function feetToGoal(match: Match, attackers: TeamId): number {
  return Math.abs(goalAt(match, opposing(attackers)) - match.ballAt);
}

export function openShotTest(match: Match, player: Player): Test {
  const beyond = Math.max(0, feetToGoal(match, player.team) - SHOOTING_FEET);
  return fullTest(player, 0 - Math.ceil(beyond / FEET_PER_PENALTY));
}

/** A round's run, which ends where going on would make the shot no easier. */
export function runFeet(match: Match, player: Player, house: HouseRules): number {
  const useful = Math.max(0, feetToGoal(match, player.team) - SHOOTING_FEET);
  return Math.min(player.movement * house.openFeetPerMove, useful);
}

/** The obstacles in this round's run, nearest first. */
export function obstaclesAhead(match: Match, player: Player, house: HouseRules): Obstacle[] {
  const away = ({ at }: Obstacle): number => (at - match.ballAt) * heading(player.team);
  const run = runFeet(match, player, house);
  return match.field.obstacles
    .filter((obstacle) => away(obstacle) > 0 && away(obstacle) <= run)
    .sort((one, other) => away(one) - away(other));
}

export interface Screen {
  blockers: number;
  held: number;
  unheld: number;
}

/** open.round: the carrier's nearby teammates are blockers, who hold off nearby opponents. */
export function screen(match: Match, carrying: TeamId, house: HouseRules): Screen {
  const blockers = Math.max(0, match.teams[carrying].nearby - 1);
  const opponents = match.teams[opposing(carrying)].nearby;
  const held = Math.min(opponents, blockers * house.openHeldPerBlocker);
  return { blockers, held, unheld: opponents - held };
}

/** The team's field players meet the ball in turn. */
export function fielderUp(match: Match, team: TeamId): PlayerId {
  const fielders = lineUp(match, team, "field");
  return fielders[match.rally % fielders.length];
}
