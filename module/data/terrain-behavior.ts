import { TERRAINS, type Terrain } from "../rules/battle/state.ts";

function terrainSchema() {
  const choices = Object.fromEntries(TERRAINS.map((kind) => [kind, `MAZTICA.Terrain.${kind}`]));
  return {
    terrain: new foundry.data.fields.StringField({
      required: true,
      blank: false,
      initial: "lightForest",
      choices,
    }),
  };
}

/** terrain.effects: says what kind of ground its Region is. The rules do the rest. */
class TerrainBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<
  ReturnType<typeof terrainSchema>
> {
  static override LOCALIZATION_PREFIXES = ["MAZTICA.TerrainBehavior"];

  static override defineSchema(): ReturnType<typeof terrainSchema> {
    return terrainSchema();
  }
}

export function registerTerrainBehavior(): void {
  Object.assign(CONFIG.RegionBehavior.dataModels, { terrain: TerrainBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { terrain: "fa-solid fa-mountain-sun" });
}

export function terrainOf(region: RegionDocument): Terrain | null {
  for (const { disabled, system } of region.behaviors) {
    if (!disabled && system instanceof TerrainBehavior) return system.terrain as Terrain;
  }
  return null;
}
