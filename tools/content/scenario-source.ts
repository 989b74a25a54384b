import type { LocalizedText } from "../../module/content/catalogue.ts";
import type { ScenarioPlan } from "../../module/content/scenario-plan.ts";
import { EDGES, TERRAINS, type Terrain } from "../../module/rules/battle/state.ts";
import type { Placement, Size } from "../../module/rules/geometry/rect.ts";
import { SIDE_IDS, type SideId } from "../../module/rules/unit/record.ts";
import type { Form, Formation } from "../../module/rules/unit/status.ts";
import type { Place } from "./outline.ts";
import { at, checkFields, checkKey, checkLocalized, readSources } from "./source-files.ts";

/** Quarters of an inch fall on whole pixels, and a 48" map stays inside a 4096-pixel texture. */
export const PIXELS_PER_INCH = 64;

export interface GroundSource {
  name: LocalizedText;
  terrain?: Terrain;
  /** It counts at the turn limit. */
  hold?: boolean;
  /** The side that deploys on it. */
  zone?: SideId;
  /** Corners are rounded off; one given twice stays nearly sharp. */
  outline: Place[];
}

export interface UnitSource {
  /** A key of `packs/troops`. */
  troop: string;
  at: Place;
  /** Left out for a building that nobody holds. */
  side?: SideId;
  /** Away from the side's home edge, if left out. */
  facing?: number;
  name?: LocalizedText;
  figures?: number;
  frontage?: number;
  formation?: Formation;
  form?: Form;
  /** The turn in which a reserve comes on. */
  arrives?: number;
}

/** A file of `packs/scenarios`. Lengths are in inches. */
export interface ScenarioSource {
  key: string;
  name: LocalizedText;
  summary: LocalizedText;
  table: Size;
  turnLimit: number;
  firstShock?: boolean;
  teaches?: boolean;
  sides: ScenarioPlan["sides"];
  briefing: Record<"story" | SideId, LocalizedText>;
  ground: Record<string, GroundSource>;
  /** Painted on the map, with no effect on play. */
  scenery: {
    compass: Place;
    roads: Place[][];
    fields: { at: Place; size: [width: number, depth: number]; facing: number }[];
  };
  units: UnitSource[];
}

const FIELDS = [
  "key",
  "name",
  "summary",
  "table",
  "turnLimit",
  "firstShock",
  "teaches",
  "sides",
  "briefing",
  "ground",
  "scenery",
  "units",
];
const UNIT_FIELDS = [
  "troop",
  "at",
  "side",
  "facing",
  "name",
  "figures",
  "frontage",
  "formation",
  "form",
  "arrives",
];

function checkChoice(value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new Error(`"${value}" is not one of ${choices.join(", ")}`);
}

function checked(source: ScenarioSource): ScenarioSource {
  checkFields(source, FIELDS);
  checkKey(source.key);
  checkLocalized("name", source.name);
  checkLocalized("summary", source.summary);
  checkLocalized("the story", source.briefing.story);
  for (const side of SIDE_IDS) {
    checkLocalized(`side ${side}`, source.sides[side].name);
    checkLocalized(`side ${side}'s briefing`, source.briefing[side]);
    checkChoice(source.sides[side].home, EDGES);
  }
  for (const [key, ground] of Object.entries(source.ground)) {
    at(key, () => {
      checkKey(key);
      checkFields(ground, ["name", "terrain", "hold", "zone", "outline"]);
      checkChoice(ground.zone, SIDE_IDS);
      checkLocalized("name", ground.name);
      checkChoice(ground.terrain, TERRAINS);
    });
  }
  for (const unit of source.units) {
    at(unit.troop, () => {
      checkFields(unit, UNIT_FIELDS);
      checkChoice(unit.side, SIDE_IDS);
      if (unit.name) checkLocalized("name", unit.name);
    });
  }
  return source;
}

export function scenarioSources(): ScenarioSource[] {
  return readSources("scenarios", checked);
}

export function tableOf({ table }: ScenarioSource): Placement & Size {
  return { x: table.width / 2, y: table.depth / 2, facing: 0, ...table };
}
