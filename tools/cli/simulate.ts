import { once } from "node:events";
import { openAsBlob, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { bundled, openScenario } from "../../module/headless/bundled.ts";
import { scoreOf } from "../../module/opponent/forecast.ts";
import type { Level } from "../../module/opponent/levels.ts";
import { trialsOf, type Series, type Trial } from "../../module/opponent/simulate.ts";
import { openingOf, type Opening } from "../../module/scenario/opening.ts";
import { parseScenarioFile } from "../../module/scenario/parse-file.ts";
import { readScenario } from "../../module/scenario/read-scenario.ts";

async function open(scenario: string): Promise<Opening> {
  const ids = Object.keys(bundled.scenarios);
  if (ids.includes(scenario)) return openScenario(scenario);
  if (!statSync(scenario, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`${scenario} is neither a file nor a bundled scenario (${ids.join(", ")}).`);
  }
  return openingOf(readScenario(await parseScenarioFile(await openAsBlob(scenario))), bundled);
}

/** Shares the battles among the cores. This thread plays one share itself. */
async function playSeries(series: Series): Promise<Trial[]> {
  const stride = Math.min(availableParallelism(), series.battles);
  const others = Array.from({ length: stride - 1 }, async (_, at) => {
    const workerData = { ...series, first: at + 1, stride };
    const worker = new Worker(new URL("simulate-worker.js", import.meta.url), { workerData });
    return (await once(worker, "message"))[0] as Trial[];
  });
  return [...trialsOf({ ...series, first: 0, stride }), ...(await Promise.all(others)).flat()];
}

/** Prints, as JSON, who won when the computer played both sides. Warnings go to standard error. */
export async function simulate(
  scenario: string,
  { battles, seed, a, b }: { battles: number; seed: number; a: Level; b: Level },
): Promise<void> {
  // The rules are many small functions. By default V8 spends more on inlining them than that saves.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  const { state, warnings } = await open(scenario);
  for (const { message } of warnings) console.error(`warning: ${message}`);
  const trials = await playSeries({ state, battles, seed, levels: { a, b } });
  console.log(JSON.stringify(scoreOf(trials), null, 2));
}
