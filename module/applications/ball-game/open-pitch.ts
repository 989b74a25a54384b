import { wholeNumber } from "../../chat/ball-game/commentary.ts";
import { t } from "../../i18n.ts";
import { isNight, MINUTES_PER_DAY, MINUTES_PER_HOUR } from "../../rules/ball-game/daylight.ts";
import { feetToGoal, heading, screen } from "../../rules/ball-game/field.ts";
import {
  bestRated,
  opposing,
  TEAM_IDS,
  teamUp,
  type Match,
  type TeamId,
} from "../../rules/ball-game/match.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { HouseRules } from "../../rules/house-rules/house-rules.ts";
import { figure, PITCH, type Figure, type Pitch } from "./pitch.ts";

const GOAL_X = 110;
const BALL_Y = 186;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const TWILIGHT = 0.08;

interface Mark extends Point {
  team: TeamId;
  free?: boolean;
}

function placeOf(match: Match, feet: number): Point {
  return { x: GOAL_X + ((PITCH.width - 2 * GOAL_X) * feet) / match.field.feet, y: BALL_Y };
}

/** The nth of `count` places in an even crowd around the ball. */
function inCrowd(nth: number, count: number): Point {
  const radius = Math.sqrt(58 ** 2 + (Math.min(count * 220, 96 ** 2 - 58 ** 2) * nth) / count);
  const angle = nth * GOLDEN_ANGLE + 1;
  return { x: 1.55 * radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

/** Blockers stand shoulder to shoulder with those they hold; free opponents stand alone. */
function crowd(match: Match, carrying: TeamId, house: HouseRules): Mark[] {
  const { blockers, held, unheld } = screen(match, carrying, house);
  const pairs = Math.max(blockers, held);
  const opponents = opposing(carrying);
  const marks: Mark[] = [];
  for (let nth = 0; nth < pairs + unheld; nth++) {
    const { x, y } = inCrowd(nth, pairs + unheld);
    const apart = 4.5 * heading(carrying);
    if (nth < blockers) marks.push({ team: carrying, x: x - apart, y });
    if (nth < held) marks.push({ team: opponents, x: x + apart, y });
    // The free opponent whose turn it is has a portrait instead.
    const portrayed = nth === pairs && (match.phase === "steal" || match.rival !== null);
    if (nth >= pairs && !portrayed) marks.push({ team: opponents, x, y, free: true });
  }
  return marks;
}

/** Those who are not near the ball, and the other goaltenders, wait by their own village. */
function stragglers(match: Match, team: TeamId): Mark[] {
  const count = match.players.filter((player) => player.team === team).length;
  return Array.from({ length: count - match.teams[team].nearby - 1 }, (_, nth) => {
    const back = 14 + (nth % 16) * 11 + Math.floor(nth / 64) * 3;
    const y = 284 - (Math.floor(nth / 16) % 4) * 11;
    return { team, x: team === "a" ? back : PITCH.width - back, y };
  });
}

function atTheBall(match: Match): Figure[] {
  const ids = new Set([match.holder, match.rival, match.phase === "over" ? null : match.up]);
  return [...ids]
    .filter((id): id is number => id !== null && match.players[id].post === "field")
    .map((id) => {
      const back = -heading(match.players[id].team);
      return figure(match, id, { x: back * (id === match.holder ? 32 : 46), y: back * 12 - 6 });
    });
}

/** The sun crosses the sky by day, and the moon by night. */
function sky(clock: number, house: HouseRules): Point & { light: string } {
  const sunrise = house.openSunrise * MINUTES_PER_HOUR;
  const daylight = house.openSunset * MINUTES_PER_HOUR - sunrise;
  const sinceSunrise = (clock - sunrise + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  const night = isNight(clock, house);
  const way = night
    ? (sinceSunrise - daylight) / (MINUTES_PER_DAY - daylight)
    : sinceSunrise / daylight;
  const byDay = way < TWILIGHT || way > 1 - TWILIGHT ? "twilight" : "day";
  const light = night ? "night" : byDay;
  return { x: 40 + way * (PITCH.width - 80), y: 28 - 14 * Math.sin(way * Math.PI), light };
}

export function openPitch(match: Match, house: HouseRules): Pitch {
  const carrying = match.holder === null ? teamUp(match) : match.players[match.holder].team;
  const inPlay = match.holder !== null;
  const toGoal = wholeNumber(feetToGoal(match, carrying));
  const view = {
    ball: placeOf(match, match.ballAt),
    sky: sky(match.clock, house),
    crowd: crowd(match, carrying, house),
    stragglers: TEAM_IDS.flatMap((team) => stragglers(match, team)),
    atTheBall: atTheBall(match),
    keepers: TEAM_IDS.map((team) => {
      const at = { x: team === "a" ? 52 : PITCH.width - 52, y: BALL_Y };
      return figure(match, bestRated(match, team, "goal"), at);
    }),
    obstacles: match.field.obstacles.map(({ kind, at }) => ({
      kind,
      x: placeOf(match, at).x,
      label: t(`Ball.Obstacle.${kind}`),
    })),
    length: t("Ball.Board.feet", { feet: wholeNumber(match.field.feet) }),
    distance: inPlay && {
      team: carrying,
      to: placeOf(match, carrying === "a" ? match.field.feet : 0).x,
      text: t("Ball.Board.toGoal", { feet: toGoal }),
      screen: t("Ball.Board.screen", { ...screen(match, carrying, house) }),
    },
  };
  return { view, ballPath: ({ ballAt }) => [placeOf(match, ballAt)] };
}
