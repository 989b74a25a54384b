import { contentLanguage } from "../../content/packs.ts";
import { listed, t } from "../../i18n.ts";
import { paintMap } from "../../painter/paint-map.ts";
import { svgAddress } from "../../painter/paint-table.ts";
import { totalsOf } from "../../rules/army/warnings.ts";
import { groupBy } from "../../rules/group-by.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import type { Compendium } from "../../scenario/forces.ts";
import { openingOf } from "../../scenario/opening.ts";
import { LANDSCAPES } from "../../scenario/quick/landscapes.ts";
import { peoplesOf } from "../../scenario/quick/choose-army.ts";
import {
  completedTerms,
  generateBattle,
  QUICK_TERMS,
  type QuickBattleTerms,
} from "../../scenario/quick/quick-battle.ts";
import { readScenario } from "../../scenario/read-scenario.ts";
import { choiceControl, listControl, wholeControl } from "../base/controls.ts";
import { openScenario } from "../scenario-files/open-scenario.ts";
import { worldCompendium } from "../scenario-files/pieces.ts";
import { shownPeoples } from "../sheets/peoples.ts";
import type { Seating } from "./seating.ts";

const PREVIEW_PIXELS_PER_INCH = 12;
/** A seed that is drawn is short enough to tell a friend. */
const DRAWN_SEEDS = 10_000;

/** The welcome window's form for a quick battle, with a preview of the battle that it gives. */
export class QuickForm {
  terms: Required<QuickBattleTerms>;

  static async open(): Promise<QuickForm> {
    return new QuickForm(await worldCompendium());
  }

  private constructor(private readonly compendium: Compendium) {
    this.terms = completedTerms({}, compendium);
    this.drawSeed();
  }

  drawSeed(): void {
    this.terms.seed = Math.floor(Math.random() * DRAWN_SEEDS);
  }

  async play(seating: Seating): Promise<void> {
    await openScenario(generateBattle(this.terms, this.compendium), seating);
  }

  view(): object {
    const { terms, compendium } = this;
    const language = contentLanguage();
    const scenario = readScenario(generateBattle(terms, compendium));
    const { state } = openingOf(scenario, compendium);
    const peoples = peoplesOf(compendium).map((id) => ({ id, name: shownPeoples(id) }));
    const label = (term: string): string => t(`QuickBattle.${term}`);
    const landscapes = Object.keys(LANDSCAPES);
    return {
      map: svgAddress(paintMap(state, scenario.scenery, PREVIEW_PIXELS_PER_INCH)),
      summary: scenario.summary![language],
      table: t("QuickBattle.table", { ...scenario.table, turns: scenario.turnLimit }),
      controls: [
        choiceControl(
          "landscape",
          label("landscape"),
          terms.landscape,
          "QuickBattle.landscapes",
          landscapes,
        ),
        wholeControl("points", label("points"), terms.points, QUICK_TERMS.points),
        wholeControl("seed", label("seed"), terms.seed, QUICK_TERMS.seed),
      ],
      sides: SIDE_IDS.map((id) => {
        const army = state.units.filter(({ side }) => side === id).map(({ profile }) => profile);
        const { points } = totalsOf(army, state.rules);
        const troops = scenario.units.filter(({ side }) => side === id);
        const names = [...groupBy(troops, ({ troop }) => troop!)].map(([troop, { length }]) => {
          const name = compendium.troops[troop].name[language];
          return length > 1 ? t("QuickBattle.several", { name, count: length }) : name;
        });
        return {
          id,
          control: listControl(id, label(id), terms[id], peoples),
          size: t("QuickBattle.size", { units: army.length, points }),
          troops: listed(names),
        };
      }),
    };
  }
}
