import { choice, flag, group, list, nullable, text, whole, type Values } from "../fields/field.ts";
import { CHECK_FIELDS } from "./check.ts";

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
const PHASES = [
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

const EVENT_KINDS = [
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

/** A match is played on a copy, which is changed in place. */
type Writable<Value> = { -readonly [Key in keyof Value]: Writable<Value[Key]> };

const PLAYER = {
  actorId: text,
  /** Its number among the players who share its actor, or 0 if it is the only one. */
  copy: whole(),
  name: text,
  team: choice(TEAM_IDS),
  post: choice(POSTS),
  strength: whole(),
  dexterity: whole(),
  wisdom: whole(),
  rating: whole(),
  movement: whole(),
};

export interface Player extends Writable<Values<typeof PLAYER>> {}

const TEAM = {
  name: text,
  /** A user who may roll for the whole team, besides each player's owners. */
  coach: nullable(text),
  computer: flag,
  goals: whole(),
  games: whole(),
  possessions: whole(),
  ringTries: whole(),
  /** Whether the team has passed up the ring since it was last offered. */
  ringDeclined: flag,
  /** How many of its field players are near the ball, in the open game. */
  nearby: whole(),
};

export interface Team extends Writable<Values<typeof TEAM>> {}

const STAKE = {
  kind: choice(STAKES),
  lifeAndDeath: flag,
  note: text,
};

export interface Stakes extends Writable<Values<typeof STAKE>> {}

const OBSTACLE = {
  kind: choice(OBSTACLE_KINDS),
  /** Feet from team a's goal, as is every place on the open field. */
  at: whole(),
};

export interface Obstacle extends Writable<Values<typeof OBSTACLE>> {}

const FIELD = {
  feet: whole(),
  goalsToWin: whole(),
  obstacles: list(group(OBSTACLE)),
};

export interface OpenField extends Writable<Values<typeof FIELD>> {}

const EVENT = {
  /** Its place among all of the match's events, from 1. */
  serial: whole(),
  kind: choice(EVENT_KINDS),
  team: nullable(choice(TEAM_IDS)),
  player: nullable(whole()),
  checks: list(group(CHECK_FIELDS)),
  /** The game's number, the feet carried or the minutes skipped, where the kind has one. */
  amount: whole(),
  goals: group({ a: whole(), b: whole() }),
  ballAt: whole(),
  clock: whole(),
};

export interface MatchEvent extends Writable<Values<typeof EVENT>> {}

export const MATCH_FIELDS = {
  id: text,
  revision: whole(),
  rules: choice(RULE_SETS),
  stakes: group(STAKE),
  teams: group({ a: group(TEAM), b: group(TEAM) }),
  players: list(group(PLAYER)),
  phase: choice(PHASES),
  /** The player whose turn it is. */
  up: whole(),
  /** The player who has the ball, or whose shot is in the air. */
  holder: nullable(whole()),
  /** The other player in a contest. */
  rival: nullable(whole()),
  rivalPassed: flag,
  /** Whether the play under way belongs to `up`, so that no teammate can step in. */
  committed: flag,
  /** Turnovers in this point on a court; steals and turnovers so far in the open. */
  rally: whole(),
  stealsTried: whole(),
  field: group(FIELD),
  ballAt: whole(),
  /** Minutes since the midnight before the first day. */
  clock: whole(),
  winner: nullable(choice(TEAM_IDS)),
  eventCount: whole(),
  /** How many of those events came from the last order. */
  freshEvents: whole(),
  /** The highlights and the latest plays. */
  log: list(group(EVENT)),
};

export interface Match extends Writable<Values<typeof MATCH_FIELDS>> {}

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
