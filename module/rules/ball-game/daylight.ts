import type { HouseRules } from "../house-rules/house-rules.ts";
import { record, type Play } from "./play.ts";

export const MINUTES_PER_HOUR = 60;
export const MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR;

interface TimeOfDay {
  day: number;
  hour: number;
  minute: number;
}

export function timeOfDay(clock: number): TimeOfDay {
  return {
    day: Math.floor(clock / MINUTES_PER_DAY) + 1,
    hour: Math.floor((clock % MINUTES_PER_DAY) / MINUTES_PER_HOUR),
    minute: clock % MINUTES_PER_HOUR,
  };
}

/** open.field: play stops for the night. */
export function isNight(clock: number, house: HouseRules): boolean {
  const { hour } = timeOfDay(clock);
  return hour < house.openSunrise || hour >= house.openSunset;
}

export function passTime(play: Play, minutes: number): void {
  const { match, house } = play;
  const wasNight = isNight(match.clock, house);
  match.clock += minutes;
  if (isNight(match.clock, house) !== wasNight) record(play, wasNight ? "sunrise" : "sunset", null);
}

export function waitForSunrise(play: Play): void {
  const untilSunrise = play.house.openSunrise * MINUTES_PER_HOUR - play.match.clock;
  passTime(play, ((untilSunrise % MINUTES_PER_DAY) + MINUTES_PER_DAY) % MINUTES_PER_DAY);
}
