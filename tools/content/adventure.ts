import { briefingHtml } from "../../module/content/briefing.ts";
import type { Language } from "../../module/content/catalogue.ts";
import { contentId } from "../../module/content/content-id.ts";
import { STAMP, type PackDocument } from "../../module/content/documents.ts";
import { scenarioDocuments } from "../../module/content/scenario-documents.ts";
import { layoutOf } from "../../module/rules/unit/footprint.ts";
import { systemPath } from "../../module/system.ts";
import { battleStateOf } from "./battle-state.ts";
import { actorDocument } from "./documents.ts";
import { piecesOf } from "./pieces.ts";
import type { ScenarioSource } from "./scenario-source.ts";

export function mapPath({ key }: ScenarioSource): string {
  return `assets/maps/${key}.svg`;
}

export function adventureDocument(scenario: ScenarioSource, language: Language): PackDocument {
  const map = systemPath(mapPath(scenario));
  const pieces = piecesOf(scenario).map(({ entry, unit }) => {
    const actor = actorDocument(entry, language, layoutOf(unit));
    return { name: entry.name, img: entry.img, actor };
  });
  const staging = { scenario, state: battleStateOf(scenario), pieces, map };
  return {
    _id: contentId(scenario.key),
    name: scenario.name[language],
    img: map,
    caption: scenario.summary[language],
    description: briefingHtml(staging, language),
    ...scenarioDocuments(staging, scenario.key, language),
    items: [],
    combats: [],
    cards: [],
    playlists: [],
    tables: [],
    macros: [],
    _stats: STAMP,
  };
}
