import { contentLanguage } from "../../content/packs.ts";
import { t } from "../../i18n.ts";
import { FILE_FORMATS, type FileFormat } from "../../spreadsheets/limits.ts";
import { RosterError } from "../../spreadsheets/problem.ts";
import { writeRoster } from "../../spreadsheets/write-roster.ts";
import { choiceControl, inRows, listControl } from "../base/controls.ts";
import type { Entry } from "../base/inputs.ts";
import { warn } from "../../orders/notify.ts";
import { actions, part, showWindow, type Parts } from "../base/window.ts";
import { entryOf } from "./actor-entries.ts";
import { armyChoices, armyWithId, unitsOf, worldUnits } from "./armies.ts";
import { ArmyWindow } from "./army-window.ts";
import { download } from "./download.ts";

class ExportWindow extends ArmyWindow {
  static override DEFAULT_OPTIONS: object = {
    window: {
      title: "MAZTICA.RosterExport.title",
      icon: "fa-solid fa-file-export",
      resizable: false,
    },
    position: { width: 440 },
    actions: actions<ExportWindow>({
      async export() {
        const { army, format } = this.choices;
        try {
          const file = await writeRoster(this.units().map(entryOf), format, contentLanguage());
          download(file, `${armyWithId(army)?.name ?? t("RosterTemplate.sheet")}.${format}`);
          await this.close();
        } catch (error) {
          if (!(error instanceof RosterError)) throw error;
          warn(error.asProblem(contentLanguage()).message);
        }
      },
    }),
  };

  static override PARTS: Parts = {
    form: part("armies/export"),
  };

  readonly choices = { army: "", format: "xlsx" as FileFormat };

  protected override async _prepareContext(): Promise<object> {
    const { army, format } = this.choices;
    const choices = armyChoices({ "": "RosterExport.everything" });
    return {
      controls: inRows([
        listControl("army", t("RosterExport.units"), army, choices),
        choiceControl(
          "format",
          t("RosterExport.format"),
          format,
          "RosterExport.Format",
          FILE_FORMATS,
        ),
      ]),
      count: this.units().length,
    };
  }

  protected changed(name: string, entry: Entry): unknown {
    Object.assign(this.choices, { [name]: entry });
    return this.render();
  }

  private units(): ActorDoc[] {
    const army = armyWithId(this.choices.army);
    return army ? unitsOf(army) : worldUnits();
  }
}

export function showExport(armyId: string = ""): Promise<void> {
  return showWindow(
    "maztica-roster-export",
    ExportWindow,
    (window) => (window.choices.army = armyId),
  );
}
