import type { Check } from "./check.ts";

export const TEAM_IDS = ["a", "b"] as const;
export type TeamId = (typeof TEAM_IDS)[number];

export const RULE_SETS = ["court", "open"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** "field" is midfield on a court. */
export const POSTS = ["goal", "field"] as const;
export type Post = (typeof POSTS)[number];

export const STAKES = ["sport", "ritual", "dispute"] as const;
export const OBSTACLE_KINDS = ["gully", "ravine"] as const;

/** What the match waits for. A contest takes two rolls: "contest", then the rival's "answer". */
export const PHASES = [
  "contest",
  "answer",
  "shot",
  "block",
  "save",
  "steal",
  "keep",
  "carry",
  "over",
] as const;
export type Phase = (typeof PHASES)[number];

export const EVENT_KINDS = [
  "gameStart",
  "reached",
  "fumbled",
  "control",
  "struggle",
  "onTarget",
  "wide",
  "blocked",
  "passedBy",
  "saved",
  "beaten",
  "goal",
  "ringUnseen",
  "ringWide",
  "ringShort",
  "ring",
  "gameWon",
  "matchWon",
  "drawn",
  "steal",
  "heldBack",
  "kept",
  "loose",
  "carried",
  "crossed",
  "stuck",
  "sunset",
  "sunrise",
  "stalled",
  "handed",
  "timeSkipped",
  "scoreSet",
  "ended",
  "opened",
  "controlSet",
  "nearbySet",
  "obstaclesSet",
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** A player's place in `Match.players`. One actor can be many players. */
export type PlayerId = number;

export interface Player {
  actorId: string;
  /** Its number among the players who share its actor, or 0 if it is the only one. */
  copy: number;
  name: string;
  team: TeamId;
  post: Post;
  strength: number;
  dexterity: number;
  wisdom: number;
  rating: number;
  movement: number;
}

export interface Team {
  name: string;
  /** A user who may roll for the whole team, besides each player's owners. */
  coach: string | null;
  computer: boolean;
  goals: number;
  games: number;
  possessions: number;
  ringTries: number;
  /** Whether the team has passed up the ring during this point. */
  ringDeclined: boolean;
  /** How many of its field players are near the ball, in the open game. */
  nearby: number;
}

export interface Stakes {
  kind: (typeof STAKES)[number];
  lifeAndDeath: boolean;
  note: string;
}

export interface Obstacle {
  kind: (typeof OBSTACLE_KINDS)[number];
  /** Feet from team a's goal, as is every place on the open field. */
  at: number;
}

export interface Field {
  feet: number;
  goalsToWin: number;
  obstacles: Obstacle[];
}

export interface MatchEvent {
  /** Its place among all of the match's events, from 1. */
  serial: number;
  kind: EventKind;
  team: TeamId | null;
  player: PlayerId | null;
  checks: Check[];
  /** The game's number, the feet carried or the minutes skipped, where the kind has one. */
  amount: number;
  goals: Record<TeamId, number>;
  ballAt: number;
  clock: number;
}

export interface Match {
  id: string;
  revision: number;
  rules: RuleSet;
  stakes: Stakes;
  teams: Record<TeamId, Team>;
  players: Player[];
  phase: Phase;
  /** The player whose turn it is. */
  up: PlayerId;
  /** The player who has the ball, or whose shot is in the air. */
  holder: PlayerId | null;
  /** The other player in a contest. */
  rival: PlayerId | null;
  rivalPassed: boolean;
  /** Whether the play under way belongs to `up`, so that no teammate can step in. */
  committed: boolean;
  /** Turnovers in this point on a court; steals and turnovers so far in the open. */
  rally: number;
  stealsTried: number;
  field: Field;
  ballAt: number;
  /** Minutes since the midnight before the first day. */
  clock: number;
  winner: TeamId | null;
  eventCount: number;
  /** How many of those events came from the last order. */
  freshEvents: number;
  /** The highlights and the latest plays. */
  log: MatchEvent[];
}

export function opposing(team: TeamId): TeamId {
  return team === "a" ? "b" : "a";
}

/** The players of a team who stand at a post. */
export function lineUp(match: Pick<Match, "players">, team: TeamId, post: Post): PlayerId[] {
  const ids: PlayerId[] = [];
  for (let id = 0; id < match.players.length; id++) {
    const player = match.players[id];
    if (player.team === team && player.post === post) ids.push(id);
  }
  return ids;
}

/** The first of the players with the highest worth. */
export function best(ids: PlayerId[], worth: (id: PlayerId) => number): PlayerId {
  return ids.reduce((leader, id) => (worth(id) > worth(leader) ? id : leader));
}

export function bestRated(match: Pick<Match, "players">, team: TeamId, post: Post): PlayerId {
  return best(lineUp(match, team, post), (id) => match.players[id].rating);
}

/** The team whose turn it is. */
export function teamUp(match: Match): TeamId {
  return match.players[match.up].team;
}
