import type { LocalizedText } from "../../module/content/catalogue.ts";
import type { SideId } from "../../module/rules/unit/record.ts";
import { readScenario } from "../../module/scenario/read-scenario.ts";
import type { Scenario } from "../../module/scenario/schema.ts";
import { checkKey, checkLocalized, readSources } from "./source-files.ts";

type GroundSource = Scenario["ground"][string] & { name: LocalizedText };

/** A file of `packs/scenarios`: a scenario file with all of its texts, in every language. */
export interface ScenarioSource extends Scenario {
  key: string;
  name: LocalizedText;
  summary: LocalizedText;
  briefing: Record<"story" | SideId, LocalizedText>;
  ground: Record<string, GroundSource>;
}

function checked(file: ScenarioSource): ScenarioSource {
  const source = readScenario(file) as ScenarioSource;
  const { key, name, summary, briefing, sides, ground, units } = file;
  // These become documents' ids.
  for (const id of [key, ...Object.keys(source.ground), ...units.flatMap(({ id }) => id ?? [])]) {
    checkKey(id);
  }
  const texts = { name, summary, story: briefing?.story, a: briefing?.a, b: briefing?.b };
  for (const [what, text] of Object.entries(texts)) checkLocalized(what, text);
  for (const [what, named] of [sides, ground ?? {}].flatMap(Object.entries)) {
    checkLocalized(`${what}'s name`, named.name);
  }
  for (const unit of units) if (unit.name) checkLocalized(`${unit.troop}'s name`, unit.name);
  return source;
}

export function scenarioSources(): ScenarioSource[] {
  return readSources("scenarios", checked);
}
