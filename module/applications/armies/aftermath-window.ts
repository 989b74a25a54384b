import { actions, MazticaWindow, onHook, part, showWindow, type Parts } from "../base/window.ts";
import { openReplay } from "../replay/register.ts";
import { armyWithId, type Army } from "./armies.ts";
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
    actions: actions<AftermathWindow>({
      async save(button) {
        button.toggleAttribute("disabled", true);
        const army = armyWithId(button.dataset.id);
        if (army && hasSurvivors(army)) {
          await saveSurvivors(army);
          this.saved.add(army.id!);
        }
        await this.render();
      },
      async replay() {
        await openReplay(this.report.battle);
      },
    }),
  };

  static override PARTS: Parts = {
    report: { ...part("armies/aftermath"), scrollable: [".mz-body"] },
  };

  declare report: Report;
  /** The ids of the armies that were saved from this report. */
  readonly saved = new Set<string>();

  /** An offer can be taken or discarded in the builder, or lapse, while this window is open. */
  protected override onOpen(): void {
    this.untilClosed(onHook("updateFolder", () => void this.render()));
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
