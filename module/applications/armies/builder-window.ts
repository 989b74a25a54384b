import { isDefaultScene } from "../../data/default-scene.ts";
import { battleOf } from "../../orders/battles.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { LIMITS } from "../../rules/unit/profile.ts";
import { listControl } from "../base/controls.ts";
import type { Control, Entry } from "../base/inputs.ts";
import { onHook, part, scrollingPart, showWindow, type Parts } from "../base/window.ts";
import {
  armies,
  ARMY_FLAG,
  armyChoices,
  armyWithId,
  createArmy,
  isBundled,
  type Army,
} from "./armies.ts";
import { dismiss, recruit, setFigures } from "./army-edits.ts";
import { armyView } from "./army-view.ts";
import { ArmyWindow } from "./army-window.ts";
import { discardSurvivors, hasSurvivors, saveSurvivors } from "./campaign.ts";
import { createTable, deployArmy } from "./deploy-army.ts";
import { deploymentControls, usualDeployment, type Deployment } from "./deployment-choices.ts";
import { printRoster } from "./print-roster.ts";
import { ROSTER_PARTIALS } from "./roster-view.ts";
import { TroopCatalogue } from "./troop-catalogue.ts";
import { openConverter, openExport, openImport } from "./windows.ts";

const HOOKS = ["createFolder", "updateFolder", "deleteFolder", "canvasReady"] as const;
const ARMY_PARTS = ["banner", "roster", "deploy"];

function idAt(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-id]")!.dataset.id!;
}

/** Every change is saved to the army's folder and actors as it is made. */
class BuilderWindow extends ArmyWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["mz-builder"],
    window: { title: "MAZTICA.Armies.builder", icon: "fa-solid fa-people-group" },
    position: { width: 1000, height: 680 },
    actions: BuilderWindow.queued({
      recruit: (window, button) => window.recruit(idAt(button)),
      dismiss: (window, button) => window.dismiss(game.actors!.get(idAt(button))),
      recall: (window) => window.recall(),
      openUnit: (_, button) => game.actors!.get(idAt(button))?.sheet?.render(true),
      convert: async (window) => openConverter((await window.madeArmy()).id!),
      import: (window) => openImport(window.armyId || "new"),
      export: (window) => openExport(window.armyId),
      print: (window) => printRoster(window.army!, window.element),
      saveSurvivors: (window) => saveSurvivors(window.army!),
      discardSurvivors: (window) => discardSurvivors(window.army!),
      deploy: (window) => window.deploy(),
      setUp: (window) => window.setUp(),
    }),
  };

  static override PARTS: Parts = {
    banner: part("armies/builder-banner"),
    filter: part("armies/builder-filter"),
    troops: scrollingPart("armies/builder-troops"),
    roster: {
      ...part("armies/builder-roster", ...ROSTER_PARTIALS, "armies/warnings"),
      scrollable: [".mz-roster-scroll"],
    },
    deploy: part("armies/builder-deploy"),
  };

  private armyId = armies().find((army) => !isBundled(army))?.id ?? "";
  private readonly catalogue = new TroopCatalogue();
  private chosen: Partial<Deployment> = {};
  private dismissed: { name: string } | undefined;

  /** Actions that wait for the edits before them. */
  private static queued(
    jobs: Record<string, (window: BuilderWindow, button: HTMLElement) => unknown>,
  ): object {
    const entries = Object.entries(jobs).map(([name, job]) => [
      name,
      function (this: BuilderWindow, _event: Event, button: HTMLElement) {
        void this.inTurn(() => job(this, button));
      },
    ]);
    return Object.fromEntries(entries);
  }

  /** Nothing while a new army has neither a name nor a unit. */
  private get army(): Army | undefined {
    return armyWithId(this.armyId);
  }

  private get scene(): SceneDoc | undefined {
    const { viewed } = game.scenes!;
    // A GM who has put tokens on Foundry's own scene is using it after all.
    return viewed && isDefaultScene(viewed) && !viewed.tokens.size ? undefined : viewed;
  }

  private get deployment(): Deployment {
    const usual = usualDeployment(this.army, this.scene, this.chosen.side);
    return battleOf(this.scene) ? usual : { ...usual, ...this.chosen };
  }

  select(armyId: string): void {
    this.armyId = armyId;
    this.chosen = {};
    this.dismissed = undefined;
  }

  protected override async _prepareContext(): Promise<object> {
    const { army, scene, dismissed } = this;
    return {
      ...armyView(army),
      armies: listControl("army", "", army?.id ?? "", armyChoices({ "": "Armies.startNew" }))
        .options,
      search: this.catalogue.filter.search,
      catalogue: await this.catalogue.view(),
      figureLimits: LIMITS.figures,
      hasSurvivors: army && hasSurvivors(army),
      dismissed: dismissed?.name,
      deployControls: deploymentControls(this.deployment, scene),
      scene: scene?.name,
      isFighting: !!battleOf(scene),
    };
  }

  protected override onOpen(): void {
    super.onOpen();
    const refresh = (): void => {
      const isFromWorld = this.catalogue.filter.source === "world";
      void this.render({ parts: isFromWorld ? [...ARMY_PARTS, "troops"] : ARMY_PARTS });
    };
    this.untilClosed(onBattleChange(refresh), ...HOOKS.map((hook) => onHook(hook, refresh)));
  }

  protected override typed(control: Control): void {
    if (control.name !== "search") return;
    this.catalogue.filter.search = control.value;
    void this.render({ parts: ["troops"] });
  }

  protected async changed(name: string, entry: Entry, control: Control): Promise<unknown> {
    switch (name) {
      case "search":
        return;
      case "group":
      case "source":
        this.catalogue.filter[name] = String(entry);
        return this.render({ parts: ["troops"] });
      case "army":
        this.select(String(entry));
        return this.render({ parts: ARMY_PARTS });
      case "side":
      case "home":
      case "player":
        this.chosen = { ...(name !== "side" && this.chosen), [name]: entry };
        return this.render({ parts: ["deploy"] });
      case "name":
        return (await this.madeArmy()).update({ name: String(entry) });
      case "pointsLimit":
      case "mounts":
        return (await this.madeArmy()).update({ [`${ARMY_FLAG}.${name}`]: entry ?? 0 });
      default:
        return setFigures(game.actors!.get(idAt(control))!, Number(entry));
    }
  }

  private async madeArmy(): Promise<Army> {
    const army = this.army ?? (await createArmy());
    this.armyId = army.id!;
    return army;
  }

  private async recruit(id: string): Promise<void> {
    const actor = await this.catalogue.find(id);
    if (actor) await recruit(await this.madeArmy(), actor);
  }

  private async dismiss(actor: ActorDoc | undefined): Promise<void> {
    this.dismissed = (actor && (await dismiss(actor))) ?? this.dismissed;
    await this.render({ parts: ARMY_PARTS });
    this.element.querySelector<HTMLElement>("[data-action=recall]")?.focus();
  }

  private async recall(): Promise<void> {
    const { dismissed } = this;
    this.dismissed = undefined;
    if (dismissed) await Actor.createDocuments([dismissed] as never, { keepId: true });
  }

  private async deploy(): Promise<void> {
    const { army, deployment } = this;
    if (army) await deployArmy(army, this.scene ?? (await createTable()), deployment);
  }

  private async setUp(): Promise<void> {
    const { openSetUp } = await import("../set-up/set-up-window.ts");
    await openSetUp(this.scene!);
    await this.close();
  }
}

export function showBuilder(armyId?: string): Promise<void> {
  return showWindow(
    "maztica-army-builder",
    BuilderWindow,
    (window) => armyId && window.select(armyId),
  );
}
