import { AbilityModel } from "./ability.ts";
import { AthleteModel } from "./actors/athlete.ts";
import { BuildingModel } from "./actors/building.ts";
import { HeroModel } from "./actors/hero.ts";
import { KnightModel } from "./actors/knight.ts";
import { UnitModel } from "./actors/unit.ts";
import { SpellModel } from "./spell.ts";

/** The data model of each type of actor and item. The build checks the packs against them. */
export const MODELS = {
  Actor: {
    unit: UnitModel,
    knight: KnightModel,
    hero: HeroModel,
    building: BuildingModel,
    athlete: AthleteModel,
  },
  Item: { spell: SpellModel, ability: AbilityModel },
};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: {
      unit: typeof UnitModel;
      knight: typeof KnightModel;
      hero: typeof HeroModel;
      building: typeof BuildingModel;
      athlete: typeof AthleteModel;
    };
    Item: { spell: typeof SpellModel; ability: typeof AbilityModel };
  }
}

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
}
