import { trialsOf, type Share } from "../opponent/simulate.ts";

addEventListener("message", ({ data }: MessageEvent<Share>) => {
  for (const trial of trialsOf(data)) postMessage(trial);
});
