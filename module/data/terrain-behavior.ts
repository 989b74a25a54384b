import { TERRAINS, type Ground, type Terrain } from "../rules/battle/state.ts";
import { mapFields, type Field } from "../rules/fields/field.ts";
import { KIND_FIELDS, ownOf } from "../rules/terrain/kinds.ts";
import type { Schema } from "./fields.ts";

const { NumberField, StringField } = foundry.data.fields;

function labelled(choices: readonly string[], labels?: string): Record<string, string> {
  return Object.fromEntries(choices.map((key) => [key, `MAZTICA.${labels}.${key}`]));
}

/** Core's sheet shows it, and it may be left blank. */
function optionalField(field: Field): foundry.data.fields.DataField.Any {
  if (field.type === "number") {
    const { min, max, integer = false } = field;
    return new NumberField({ required: true, nullable: true, initial: null, integer, min, max });
  }
  const choices = field.type === "choice" && { choices: labelled(field.choices, field.labels) };
  return new StringField({ required: true, blank: true, initial: "", ...choices });
}

/** terrain.effects: says what kind of ground its Region is. The rules do the rest. */
class TerrainBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<Schema> {
  static override LOCALIZATION_PREFIXES = ["MAZTICA.TerrainBehavior"];

  declare terrain: Terrain;

  static override defineSchema(): Schema {
    const choices = labelled(TERRAINS, "Terrain");
    return {
      terrain: new StringField({ required: true, blank: false, initial: "lightForest", choices }),
      ...mapFields(KIND_FIELDS, optionalField),
    };
  }
}

export function registerTerrainBehavior(): void {
  Object.assign(CONFIG.RegionBehavior.dataModels, { terrain: TerrainBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { terrain: "fa-solid fa-mountain-sun" });
}

export function terrainOf(region: RegionDocument): Pick<Ground, "terrain" | "own"> {
  for (const { disabled, system } of region.behaviors) {
    if (!disabled && system instanceof TerrainBehavior) {
      return { terrain: system.terrain, ...ownOf(system) };
    }
  }
  return { terrain: null };
}
