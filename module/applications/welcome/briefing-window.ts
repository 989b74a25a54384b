import { contentLanguage } from "../../content/packs.ts";
import { planOf } from "../../content/scenario-plan.ts";
import { t } from "../../i18n.ts";
import { battleModelOf, battleOf } from "../../orders/battles.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { playSolo } from "../../orders/computer/hand-over.ts";
import { viewOf } from "../../orders/players.ts";
import type { Board } from "../../rules/battle/board.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { actions, MazticaWindow, onHook, part, type Parts } from "../base/window.ts";
import { offersSolo, warnNotDone } from "../computer/solo.ts";

const BRIEFING_ID = "maztica-briefing";

/** Nothing, if an objective already says what share of an army decides the battle. */
function breakingPoint({ battle, rules }: Board): string | undefined {
  const isTold = battle.objectives.some(({ kind, wins }) => kind === "break" && wins);
  return isTold ? undefined : t("Welcome.breaks", { share: rules.armyBreaksAt });
}

/** Shows a scenario's journal entry beside its map, and tells users which side is theirs. */
class BriefingWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: BRIEFING_ID,
    classes: ["mz-briefing"],
    position: { width: 600 },
    window: { title: "MAZTICA.Welcome.briefing", icon: "fa-solid fa-scroll" },
    actions: actions<BriefingWindow>({
      async begin() {
        await this.close();
      },
      async solo() {
        await this.close();
        const combat = battleOf(this.scene);
        if (combat) await playSolo(combat).catch(warnNotDone);
      },
    }),
  };

  static override PARTS: Parts = { briefing: part("welcome/briefing") };

  constructor(private readonly scene: SceneDoc) {
    super();
  }

  protected override onOpen(): void {
    const redraw = (): void => void this.render();
    this.untilClosed(onHook("userConnected", redraw), onBattleChange(redraw));
  }

  protected override async _prepareContext(): Promise<object> {
    const { scene } = this;
    const { map, sides, firstShock, turnLimit } = planOf(scene)!;
    const combat = battleOf(scene);
    const nameOf = (id: SideId): string => sides[id].name[contentLanguage()];
    const players = combat && battleModelOf(combat).players;
    const own = SIDE_IDS.filter((side) => players?.[side].includes(game.user!.id!));
    // A side with no player is about to be handed to the computer.
    const isSeated = SIDE_IDS.every((side) => players?.[side].length);
    const solo = isSeated && offersSolo(combat!) && t("Computer.soloAs", { side: nameOf("a") });
    const commands = own.map((id) => t("Welcome.commands", { side: nameOf(id) }));
    return {
      name: scene.name,
      map,
      firstShock,
      turns: t("Welcome.length", { turns: turnLimit }),
      breaks: combat && breakingPoint(viewOf(combat)),
      solo,
      commands: solo ? [] : commands,
      html: scene.journal?.pages.contents[0]?.text.content ?? "",
    };
  }
}

export async function showBriefing(scene: SceneDoc): Promise<void> {
  await foundry.applications.instances.get(BRIEFING_ID)?.close();
  await new BriefingWindow(scene).render({ force: true });
}
