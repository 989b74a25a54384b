import { BLANK_PROFILE, LIMITS, TRAININGS } from "../../rules/unit/profile.ts";
import { choiceField, wholeField, type Schema } from "../fields.ts";
import { fighterFields } from "./profile-fields.ts";
import { ProfileModel } from "./profile-model.ts";

export class UnitModel extends ProfileModel {
  static override defineSchema(): Schema {
    return {
      figures: wholeField(BLANK_PROFILE.figures, LIMITS.figures),
      training: choiceField(TRAININGS, BLANK_PROFILE.training),
      ...fighterFields(),
      ...super.defineSchema(),
    };
  }

  get kind(): "unit" {
    return "unit";
  }
}
