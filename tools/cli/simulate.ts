import { readFileSync } from "node:fs";
import type { ScenarioKey } from "../../module/content/catalogue.ts";
import { scoreOf } from "../../module/opponent/forecast.ts";
import { trials } from "../../module/opponent/simulate.ts";
import type { BattleState } from "../../module/rules/battle/state.ts";

/** Prints, as JSON, who won when the computer played both sides of a bundled scenario. */
export function simulate(
  scenario: ScenarioKey,
  { battles, seed }: { battles: number; seed: number },
): void {
  // The command runs as a bundle in `lib/`, where the build also puts the scenarios.
  const file = new URL(`scenarios/${scenario}.json`, import.meta.url);
  const state: BattleState = JSON.parse(readFileSync(file, "utf8"));
  console.log(JSON.stringify(scoreOf(trials(state, battles, seed)), null, 2));
}
