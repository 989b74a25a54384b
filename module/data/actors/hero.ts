import { ATHLETICS_FIELDS } from "../../rules/ball-game/athletics.ts";
import { group } from "../../rules/fields/field.ts";
import { BLANK_LINE } from "../../rules/unit/profile.ts";
import { dataSchema, type Schema } from "../fields.ts";
import { ProfileModel, profileSchema } from "./profile-model.ts";

export class HeroModel extends ProfileModel {
  static override defineSchema(): Schema {
    return {
      ...profileSchema("hero", { hits: 4, line: { ...BLANK_LINE, attack: "8", armor: 7 } }),
      ...dataSchema({ athletics: group(ATHLETICS_FIELDS) }),
    };
  }

  get kind(): "hero" {
    return "hero";
  }
}
