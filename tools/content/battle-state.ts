import { contentId } from "../../module/content/content-id.ts";
import type { BattleState } from "../../module/rules/battle/state.ts";
import { openingOf } from "../../module/scenario/opening.ts";
import { compendium } from "./bundled.ts";
import { scenarioSources, type ScenarioSource } from "./scenario-source.ts";
import { at } from "./source-files.ts";

export function battleStateOf(source: ScenarioSource): BattleState {
  return at(source.key, () => openingOf(source, compendium(), contentId).state);
}

/** A scenario at its deployment step, in English, with the ids that its scene has. */
export function scenarioState(key: string): BattleState {
  const source = scenarioSources().find((other) => other.key === key);
  if (!source) throw new Error(`"${key}" is not in packs/scenarios`);
  return battleStateOf(source);
}
