import {
  BLANK_LINE,
  STRUCTURE_FACTS,
  STRUCTURES,
  type Profile,
  type Structure,
} from "../../rules/unit/profile.ts";
import { emblem } from "../emblems.ts";
import { choiceField, type Schema } from "../fields.ts";
import { bodyFields } from "./profile-fields.ts";
import { ProfileModel } from "./profile-model.ts";

export class BuildingModel extends ProfileModel {
  declare structure: Structure;

  static override defineSchema(): Schema {
    return {
      structure: choiceField(STRUCTURES, "hut"),
      ...bodyFields({ hits: STRUCTURE_FACTS.hut.hits, base: { width: 2, depth: 2 } }),
      ...super.defineSchema(),
    };
  }

  get kind(): "building" {
    return "building";
  }

  protected override get defaultArt(): string {
    return emblem(this.structure);
  }

  protected override get implied(): Partial<Profile> {
    return { figures: 1, line: { ...BLANK_LINE, attack: "", move: 0 } };
  }
}
