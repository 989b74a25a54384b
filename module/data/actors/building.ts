import { STRUCTURE_FACTS, type Structure } from "../../rules/unit/profile.ts";
import { emblem } from "../emblems.ts";
import type { Schema } from "../fields.ts";
import { ProfileModel, profileSchema } from "./profile-model.ts";

export class BuildingModel extends ProfileModel {
  declare structure: Structure;

  static override defineSchema(): Schema {
    const { hits } = STRUCTURE_FACTS.hut;
    return profileSchema("building", { structure: "hut", hits, base: { width: 2, depth: 2 } });
  }

  get kind(): "building" {
    return "building";
  }

  protected override get defaultArt(): string {
    return emblem(this.structure);
  }
}
