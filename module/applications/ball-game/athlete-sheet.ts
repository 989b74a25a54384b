import { athleticsOf } from "../../data/athletics.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { t } from "../../i18n.ts";
import { ballRating } from "../../rules/ball-game/athletics.ts";
import { passChance } from "../../rules/ball-game/check.ts";
import { blockTest, ringTests, shotTest } from "../../rules/ball-game/court-tests.ts";
import { MazticaActorSheet } from "../base/sheet.ts";
import { part, type Parts } from "../base/window.ts";
import { chanceText } from "./chance-text.ts";

export class AthleteSheet extends MazticaActorSheet<ActorDoc> {
  static override DEFAULT_OPTIONS: object = { position: { width: 480 } };

  static override PARTS: Parts = {
    sheet: { ...part("ball-game/athlete", "ball-game/athletics"), scrollable: [".mz-body"] },
  };

  protected override async _prepareContext(options: never): Promise<object> {
    const athletics = athleticsOf(this.document)!;
    const scores = { ...athletics, rating: ballRating(athletics) };
    const house = currentRules();
    const chances = {
      shot: passChance(shotTest(scores, house)),
      midfield: passChance(blockTest({ ...scores, post: "field" })),
      goal: passChance(blockTest({ ...scores, post: "goal" })),
      ring: passChance(...ringTests(scores, house)),
    };
    return {
      ...(await super._prepareContext(options)),
      famous: athletics.fame > 0,
      chances: Object.entries(chances).map(([kind, chance]) => ({
        label: t(`Ball.Sheet.${kind}`),
        chance: chanceText(chance),
      })),
    };
  }
}
