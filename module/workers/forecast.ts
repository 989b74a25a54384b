import { trials } from "../opponent/simulate.ts";
import type { BattleState } from "../rules/battle/state.ts";

export interface ForecastRequest {
  state: BattleState;
  battles: number;
  seed: number;
}

addEventListener("message", ({ data }: MessageEvent<ForecastRequest>) => {
  for (const trial of trials(data.state, data.battles, data.seed)) postMessage(trial);
});
