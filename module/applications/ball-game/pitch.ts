import { emblem } from "../../data/emblems.ts";
import type { Match, MatchEvent, Player, PlayerId, TeamId } from "../../rules/ball-game/match.ts";
import type { Point } from "../../rules/geometry/point.ts";

/** The size of the drawing, in the units of its `viewBox`. */
export const PITCH = { width: 720, height: 330 };

/** A drawing of the court or of the open field. */
export interface Pitch {
  view: object;
  /** The places through which the ball travels in an event. */
  ballPath: (event: MatchEvent) => Point[];
}

export interface Figure extends Point {
  id: PlayerId;
  team: TeamId;
  name: string;
  label: string;
  img: string;
  rating: number;
  up: boolean;
}

const LONGEST_LABEL = 15;

export function portraitOf({ actorId }: Player): string {
  return game.actors!.get(actorId)?.img ?? emblem("athlete");
}

export function figure(match: Match, id: PlayerId, at: Point): Figure {
  const { name, team, rating } = match.players[id];
  const letters = [...name];
  // The end is kept, since that is where copies of one actor differ.
  const cut = [...letters.slice(0, LONGEST_LABEL - 4), "…", ...letters.slice(-3)].join("");
  return {
    ...at,
    id,
    team,
    name,
    rating,
    label: letters.length > LONGEST_LABEL ? cut : name,
    img: portraitOf(match.players[id]),
    up: match.phase !== "over" && match.up === id,
  };
}
