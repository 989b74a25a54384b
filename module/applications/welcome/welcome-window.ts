import { contentLanguage, packOf } from "../../content/packs.ts";
import { planOf } from "../../content/scenario-plan.ts";
import { t } from "../../i18n.ts";
import { DEFAULT_LEVEL } from "../../opponent/levels.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { warn } from "../../orders/notify.ts";
import { templatePath } from "../../system.ts";
import { CONTROL_TEMPLATE } from "../base/controls.ts";
import { readEntries, type Control } from "../base/inputs.ts";
import { MazticaWindow, onHook, type Parts } from "../base/window.ts";
import { levelChoices } from "../computer/level-choices.ts";
import { showBriefing } from "./briefing-window.ts";
import { markWelcomed, wasWelcomed } from "./progress.ts";
import type { QuickForm } from "./quick-form.ts";
import { COMPUTER, isAlone, isSolo, soloSeating, usualSeating, type Seating } from "./seating.ts";
import { startScenario, WELCOME_ID } from "./start-scenario.ts";

function offerOf(adventure: Adventure.Implementation) {
  const { key, map, sides, turnLimit, teaches, forces } = planOf([...adventure.scenes][0])!;
  return {
    key,
    map,
    teaches,
    name: adventure.name,
    summary: adventure.caption,
    turns: t("Welcome.length", { turns: turnLimit }),
    sides: SIDE_IDS.map((id) => ({
      id,
      number: SIDE_IDS.indexOf(id) + 1,
      name: sides[id].name[contentLanguage()],
      size: t("Welcome.size", { units: forces.filter(({ side }) => side === id).length }),
    })),
  };
}

function candidates(): { id: string; name: string }[] {
  const users = game.users!.map(({ id, name, active }) => ({
    id: id!,
    name: active ? name : t("Welcome.away", { name }),
  }));
  return [...users, { id: COMPUTER, name: t("Computer.name") }];
}

/** Offers the scenarios to a GM. */
class WelcomeWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: WELCOME_ID,
    classes: ["mz-welcome"],
    position: { width: 860 },
    window: { title: "MAZTICA.Welcome.title", icon: "fa-solid fa-map" },
    actions: {
      play: WelcomeWindow.play,
      briefing: WelcomeWindow.briefing,
      quick: WelcomeWindow.toggleQuick,
      another: WelcomeWindow.another,
      playQuick: WelcomeWindow.playQuick,
    },
  };

  static override PARTS: Parts = {
    banner: { template: templatePath("welcome/banner") },
    scenarios: { template: templatePath("welcome/scenarios") },
    quick: { template: templatePath("welcome/quick"), templates: [CONTROL_TEMPLATE] },
    seating: { template: templatePath("welcome/seating") },
  };

  /** It takes the place of the scenarios while it is open. */
  private quick: QuickForm | undefined;
  /** What the GM has chosen at the foot of the window. */
  private chosen: Partial<Seating> = {};
  private isStarting = false;

  protected override async _prepareContext(): Promise<object> {
    const adventures = await packOf("scenarios").getDocuments();
    const { seating } = this;
    return {
      scenarios: adventures.toSorted((a, b) => a.sort - b.sort).map(offerOf),
      seats: SIDE_IDS.map((side) => ({
        side,
        label: t(`Welcome.seat.${side}`),
        users: candidates().map((it) => ({ ...it, seated: it.id === seating[side] })),
      })),
      levels: levelChoices(seating.level ?? DEFAULT_LEVEL),
      quick: this.quick?.view(),
      isSolo: isSolo(seating),
      hasBriefing: Boolean(planOf(game.scenes!.active)),
    };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    void markWelcomed();
  }

  protected override onOpen(): void {
    this.untilClosed(onHook("userConnected", () => void this.render()));
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "file") void this.openFile(target);
      const control = target as Control;
      if (control.closest(".mz-seating")) this.takeEdit(control, () => this.choose(control));
      const terms = control.closest(".mz-quick") && this.quick?.terms;
      if (terms) this.takeEdit(control, (entry) => Object.assign(terms, { [control.name]: entry }));
    });
  }

  /** Until the GM seats somebody, the seats follow who is connected. */
  private get seating(): Seating {
    return { ...(isAlone() ? soloSeating() : usualSeating()), ...this.chosen };
  }

  private choose({ name, value }: Control): void {
    this.chosen = { ...(name === "level" ? this.chosen : this.seating), [name]: value };
  }

  private seatingFor({ dataset }: HTMLElement): Seating {
    const { seating } = this;
    return "solo" in dataset && !isSolo(seating) ? soloSeating(seating.level) : seating;
  }

  /** One scenario starts at a time. */
  private async start(control: HTMLElement, work: () => Promise<unknown>): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    control.ariaBusy = "true";
    try {
      await this.editsSaved();
      await work();
    } catch (error) {
      // A RangeError is a fault of the file, and not of the system.
      if (!(error instanceof RangeError)) console.error(error);
      warn(t("Welcome.failed", { cause: (error as Error).message }));
      this.isStarting = false;
      control.ariaBusy = "false";
    }
  }

  private async openFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    // With the control empty, choosing the same file again, once mended, is a change.
    input.value = "";
    await this.start(input, async () => {
      const { openScenarioFile } = await import("../scenario-files/open-scenario.ts");
      await openScenarioFile(file, this.seating);
    });
  }

  private static async play(this: WelcomeWindow, _: Event, button: HTMLElement): Promise<void> {
    const { scenario, solo } = button.dataset;
    await this.start(button, () => startScenario(solo ?? scenario!, this.seatingFor(button)));
  }

  private static async toggleQuick(this: WelcomeWindow): Promise<void> {
    this.quick = this.quick ? undefined : await (await import("./quick-form.ts")).QuickForm.open();
    await this.render();
  }

  private static async another(this: WelcomeWindow): Promise<void> {
    await this.inTurn(() => this.quick!.drawSeed());
    await this.render();
  }

  private static async playQuick(
    this: WelcomeWindow,
    _: Event,
    button: HTMLElement,
  ): Promise<void> {
    if (!readEntries(this.element)) return;
    await this.start(button, () => this.quick!.play(this.seatingFor(button)));
  }

  private static async briefing(): Promise<void> {
    await showBriefing(game.scenes!.active!);
  }
}

export async function showWelcome(): Promise<void> {
  if (!game.user!.isGM) return warn(t("Welcome.gamemasterOnly"));
  const open = foundry.applications.instances.get(WELCOME_ID);
  const welcomedBefore = wasWelcomed();
  const window = await (open ?? new WelcomeWindow()).render({ force: true });
  // A macro may have started a scenario while the window was loading.
  if (wasWelcomed() && !welcomedBefore) await window.close();
}
