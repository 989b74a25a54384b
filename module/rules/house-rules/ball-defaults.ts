import { toggle, whole } from "./setting.ts";

export const BALL_DEFAULTS = {
  ballHalvesRoundUp: toggle("ball.check", false),
  courtRingTries: whole("court.ring", 1, 0, 10),
  openSunrise: whole("open.round", 6, 0, 11),
  openSunset: whole("open.round", 18, 12, 24),
  openRoundMinutes: whole("open.round", 1, 1, 60),
  openFeetPerMove: whole("open.round", 30, 1, 300),
  openHeldPerBlocker: whole("open.round", 1, 0, 5),
  openStealsPerRound: whole("open.round", 1, 0, 5),
};
