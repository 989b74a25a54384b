import { BLANK_LINE, CALLINGS, LIMITS, type Profile } from "../../rules/unit/profile.ts";
import { athleticsField } from "../athletics.ts";
import { choiceField, decimalField, type Schema } from "../fields.ts";
import { fighterFields } from "./profile-fields.ts";
import { ProfileModel } from "./profile-model.ts";

export class HeroModel extends ProfileModel {
  static override defineSchema(): Schema {
    return {
      ...fighterFields({ hits: 4, line: { ...BLANK_LINE, attack: "8", armor: 7 } }),
      command: decimalField(0, LIMITS.command),
      calling: choiceField(CALLINGS, "warrior"),
      athletics: athleticsField(),
      ...super.defineSchema(),
    };
  }

  get kind(): "hero" {
    return "hero";
  }

  protected override get implied(): Partial<Profile> {
    return { figures: 1 };
  }
}
