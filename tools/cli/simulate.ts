import { openAsBlob, statSync } from "node:fs";
import { bundled, openScenario } from "../../module/headless/bundled.ts";
import { scoreOf } from "../../module/opponent/forecast.ts";
import type { Level } from "../../module/opponent/levels.ts";
import { trials } from "../../module/opponent/simulate.ts";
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

/** Prints, as JSON, who won when the computer played both sides. Warnings go to standard error. */
export async function simulate(
  scenario: string,
  { battles, seed, a, b }: { battles: number; seed: number; a: Level; b: Level },
): Promise<void> {
  const { state, warnings } = await open(scenario);
  for (const { message } of warnings) console.error(`warning: ${message}`);
  console.log(JSON.stringify(scoreOf(trials(state, battles, seed, { a, b })), null, 2));
}
