import { templatePath } from "../../system.ts";
import { MazticaWindow, type Parts } from "../base/window.ts";
import { openReplay } from "../replay/register.ts";
import { armyWithId, type Army } from "./armies.ts";
import { showWindow } from "./army-window.ts";
import { hasSurvivors, saveSurvivors } from "./campaign.ts";

interface Report {
  /** Its id. */
  battle: string;
  name: string;
  /** HTML from our own template. */
  content: string;
  armies: Army[];
}

class AftermathWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["mz-armies"],
    window: { title: "MAZTICA.Aftermath.title", icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 680, height: 640 },
    actions: { save: AftermathWindow.save, replay: AftermathWindow.replay },
  };

  static override PARTS: Parts = {
    report: { template: templatePath("armies/aftermath"), scrollable: [".mz-body"] },
  };

  declare report: Report;
  /** The ids of the armies that were saved from this report. */
  readonly saved = new Set<string>();
  private folderHook = 0;

  private static async save(
    this: AftermathWindow,
    _event: Event,
    button: HTMLButtonElement,
  ): Promise<void> {
    button.disabled = true;
    const army = armyWithId(button.dataset.id);
    if (army && hasSurvivors(army)) {
      await saveSurvivors(army);
      this.saved.add(army.id!);
    }
    await this.render();
  }

  private static async replay(this: AftermathWindow): Promise<void> {
    await openReplay(this.report.battle);
  }

  /** An offer can be taken or discarded in the builder, or lapse, while this window is open. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.folderHook = Hooks.on("updateFolder", () => void this.render());
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    Hooks.off("updateFolder", this.folderHook);
  }

  protected override async _prepareContext(): Promise<object> {
    const armies = this.report.armies.map((army) => ({
      id: army.id,
      name: army.name,
      isOpen: hasSurvivors(army),
    }));
    return { ...this.report, armies: armies.filter((it) => it.isOpen || this.saved.has(it.id!)) };
  }
}

export function showAftermath(report: Report): Promise<void> {
  return showWindow("maztica-aftermath", AftermathWindow, (window) => {
    window.report = report;
    window.saved.clear();
  });
}
