import { templatePath } from "../../system.ts";
import { MazticaWindow, type Parts } from "../base/window.ts";
import { armyWithId, type Army } from "./armies.ts";
import { showWindow } from "./army-window.ts";
import { hasSurvivors, saveSurvivors } from "./campaign.ts";

interface Report {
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
    actions: { save: AftermathWindow.save },
  };

  static override PARTS: Parts = {
    report: { template: templatePath("armies/aftermath"), scrollable: [".mz-body"] },
  };

  declare report: Report;

  private static async save(
    this: AftermathWindow,
    _event: Event,
    button: HTMLButtonElement,
  ): Promise<void> {
    button.disabled = true;
    const army = armyWithId(button.dataset.id);
    if (army) await saveSurvivors(army);
    await this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    const armies = this.report.armies.map((army) => ({
      id: army.id,
      name: army.name,
      isOpen: hasSurvivors(army),
    }));
    return { ...this.report, armies };
  }
}

export function showAftermath(report: Report): Promise<void> {
  return showWindow("maztica-aftermath", AftermathWindow, (window) => (window.report = report));
}
