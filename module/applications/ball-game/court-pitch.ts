import {
  lineUp,
  type Match,
  type MatchEvent,
  type PlayerId,
  type TeamId,
} from "../../rules/ball-game/match.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { figure, PITCH, type Pitch } from "./pitch.ts";

const CENTRE = { x: PITCH.width / 2, y: PITCH.height / 2 };
const WALL_Y = 88;
const RING_Y = 100;

/** Where two to five midfielders stand, as [back from the centre line, down from the middle]. */
const MIDFIELDS: Record<number, number[][]> = {
  2: [
    [70, -42],
    [140, 30],
  ],
  3: [
    [66, -4],
    [150, -54],
    [150, 42],
  ],
  4: [
    [62, -48],
    [62, 38],
    [165, -56],
    [165, 44],
  ],
  5: [
    [56, -56],
    [56, 44],
    [122, -6],
    [188, -56],
    [188, 44],
  ],
};

/** A place in a team's own half. */
function inHalf(team: TeamId, back: number, down: number): Point {
  return { x: CENTRE.x + (team === "a" ? -back : back), y: CENTRE.y + down };
}

function standing(match: Match, id: PlayerId, forward = 0): Point {
  const { team, post } = match.players[id];
  const midfield = lineUp(match, team, "field");
  const [back, down] =
    post === "goal" ? [272, -4] : MIDFIELDS[midfield.length][midfield.indexOf(id)];
  return inHalf(team, back - forward, down);
}

function atHip(match: Match, id: PlayerId): Point {
  return standing(match, id, 31);
}

function ballPath(match: Match, { kind, team, player, serial }: MatchEvent): Point[] {
  if (kind === "gameStart" || kind === "struggle") return [CENTRE];
  if (player === null || team === null) return [];
  const hip = atHip(match, player);
  const wall = serial % 2 ? 1 : -1;
  const nearWall = hip.y > CENTRE.y ? 1 : -1;
  switch (kind) {
    case "reached":
    case "fumbled":
      return [inHalf(team, kind === "reached" ? 12 : 0, 10 * wall)];
    case "onTarget":
      return [hip, inHalf(team, -14, 0)];
    case "wide":
      return [hip, inHalf(team, -70, WALL_Y * wall), inHalf(team, -108, 52 * wall)];
    case "passedBy":
      return [inHalf(team, 222, 0)];
    case "beaten":
      return [inHalf(team, 322, 38 * wall)];
    case "ringWide":
      return [hip, inHalf(team, -30, RING_Y * nearWall), inHalf(team, -90, 20 * nearWall)];
    case "ringShort":
      return [hip, inHalf(team, 12, RING_Y * nearWall), inHalf(team, -30, 20 * nearWall)];
    case "ring":
      return [hip, inHalf(team, 0, RING_Y * nearWall), inHalf(team, -100, 70 * nearWall)];
    case "goal":
      return [];
    default:
      return [hip];
  }
}

function restingPlace(match: Match): Point {
  const { team } = match.players[match.up];
  if (match.phase === "shot") return atHip(match, match.up);
  if (match.phase === "block") return inHalf(team, 14, 0);
  return match.phase === "save" ? inHalf(team, 222, 0) : CENTRE;
}

export function courtPitch(match: Match): Pitch {
  const figures = match.players.map((_, id) => figure(match, id, standing(match, id)));
  return {
    view: { figures, ball: restingPlace(match) },
    ballPath: (event) => ballPath(match, event),
  };
}
