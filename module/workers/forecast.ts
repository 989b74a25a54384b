import { trial } from "../opponent/simulate.ts";
import type { BattleState } from "../rules/battle/state.ts";

export interface ForecastRequest {
  state: BattleState;
  battles: number;
  seed: number;
}

/** One worker's part of a forecast: every `stride`th battle from `first`. */
export interface ForecastShare extends ForecastRequest {
  first: number;
  stride: number;
}

addEventListener("message", ({ data }: MessageEvent<ForecastShare>) => {
  const { state, battles, seed, first, stride } = data;
  for (let index = first; index < battles; index += stride) postMessage(trial(state, seed, index));
});
