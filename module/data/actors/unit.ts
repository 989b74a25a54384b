import type { Schema } from "../fields.ts";
import { ProfileModel, profileSchema } from "./profile-model.ts";

export class UnitModel extends ProfileModel {
  static override defineSchema(): Schema {
    return profileSchema("unit");
  }

  get kind(): "unit" {
    return "unit";
  }
}
