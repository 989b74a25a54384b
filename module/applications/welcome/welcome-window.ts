import { contentLanguage, packOf } from "../../content/packs.ts";
import { planOf } from "../../content/scenario-plan.ts";
import { t } from "../../i18n.ts";
import { DEFAULT_LEVEL } from "../../opponent/levels.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { warn } from "../../orders/notify.ts";
import { readEntries, takeFile, type Control } from "../base/inputs.ts";
import { actions, MazticaWindow, onHook, part, type Parts } from "../base/window.ts";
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
    actions: actions<WelcomeWindow>({
      async play(button) {
        const { scenario, solo } = button.dataset;
        await this.start(button, () => startScenario(solo ?? scenario!, this.seatingFor(button)));
      },
      briefing: () => showBriefing(game.scenes!.active!),
      async quick() {
        this.quick = this.quick
          ? undefined
          : await (await import("./quick-form.ts")).QuickForm.open();
        await this.render();
      },
      async another() {
        await this.inTurn(() => this.quick!.drawSeed());
        await this.render();
      },
      async playQuick(button) {
        if (!readEntries(this.element)) return;
        await this.start(button, () => this.quick!.play(this.seatingFor(button)));
      },
    }),
  };

  static override PARTS: Parts = {
    banner: part("welcome/banner"),
    scenarios: part("welcome/scenarios"),
    quick: part("welcome/quick"),
    seating: part("welcome/seating"),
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

  protected override onOpen(): void {
    this.untilClosed(
      onHook("userConnected", () => void this.render()),
      () => void markWelcomed(),
    );
    this.element.addEventListener("change", ({ target }) => {
      const control = target as Control;
      const file = takeFile(control);
      if (file) void this.start(control, () => this.openFile(file));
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

  private async openFile(file: File): Promise<void> {
    const { openScenarioFile } = await import("../scenario-files/open-scenario.ts");
    await openScenarioFile(file, this.seating);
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
