import { BLANK_LINE, type Knighthood } from "../../rules/unit/profile.ts";
import { emblem } from "../emblems.ts";
import type { Schema } from "../fields.ts";
import { ProfileModel, profileSchema } from "./profile-model.ts";

export class KnightModel extends ProfileModel {
  declare knighthood: Knighthood;
  declare asHero: boolean;
  /** Null for the emblem of the knighthood's animal. */
  declare animalImg: string | null;

  static override defineSchema(): Schema {
    return {
      ...profileSchema("knight", {
        figures: 6,
        hits: 4,
        knighthood: "jaguar",
        line: { ...BLANK_LINE, attack: "8", weapon: "maca", armor: 7, morale: 14 },
        animal: { ...BLANK_LINE, attack: "10", weapon: "natural", armor: 8, morale: 14, move: 15 },
      }),
      animalImg: new foundry.data.fields.FilePathField({ categories: ["IMAGE"] }),
    };
  }

  get kind(): "knight" {
    return "knight";
  }

  get animalArt(): string {
    return this.animalImg ?? emblem(this.knighthood);
  }

  override get art(): string {
    return this.status.form === "animal" ? this.animalArt : super.art;
  }

  protected override get defaultArt(): string {
    return emblem(`${this.knighthood}Knight`);
  }
}
