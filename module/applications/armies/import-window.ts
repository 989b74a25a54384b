import { contentLanguage } from "../../content/packs.ts";
import { t } from "../../i18n.ts";
import type { RosterEntry } from "../../rules/army/roster-entry.ts";
import { ENCODINGS, type Encoding, type FileFormat } from "../../spreadsheets/limits.ts";
import type { Problem } from "../../spreadsheets/problem.ts";
import type { Roster } from "../../spreadsheets/read-roster.ts";
import { templatePath } from "../../system.ts";
import { choiceControl, CONTROL_TEMPLATE } from "../base/controls.ts";
import type { Control, Entry } from "../base/inputs.ts";
import { inform } from "../../orders/notify.ts";
import type { Parts } from "../base/window.ts";
import { armyOptions, armyWithId, createArmy, unitsOf } from "./armies.ts";
import { ArmyWindow, showWindow } from "./army-window.ts";
import { download } from "./download.ts";
import { CLASHES, importUnits, namesakes, type Clash } from "./import-units.ts";
import { ROSTER_TEMPLATES, rowView } from "./roster-view.ts";
import { openBuilder } from "./windows.ts";
import { readWorldRoster } from "./world-roster.ts";

const NEW_ARMY = "new";
const MOST_SHOWN = 100;

function shown<Item>(items: readonly Item[], view: (item: Item) => object): object {
  const unshown = Math.max(0, items.length - MOST_SHOWN);
  return { count: items.length, rows: items.slice(0, MOST_SHOWN).map(view), unshown };
}

function problemView({ sheet, row, column, message }: Problem): object {
  const place = [sheet, row && t("RosterImport.row", { row }), column].filter(Boolean).join(" · ");
  return { place, message };
}

class ImportWindow extends ArmyWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["mz-import"],
    window: { title: "MAZTICA.RosterImport.title", icon: "fa-solid fa-file-import" },
    position: { width: 820, height: 680 },
    actions: { template: ImportWindow.template, import: ImportWindow.import },
  };

  static override PARTS: Parts = {
    source: { template: templatePath("armies/import-source"), templates: [CONTROL_TEMPLATE] },
    preview: {
      template: templatePath("armies/import-preview"),
      templates: [...ROSTER_TEMPLATES, templatePath("armies/problems")],
    },
    footer: { template: templatePath("armies/import-footer") },
  };

  readonly choices = {
    destination: NEW_ARMY,
    clash: "add" as Clash,
    encoding: "utf-8" as Encoding,
  };
  private source: string | File = "";
  private roster: Roster | undefined;

  private static async template(
    this: ImportWindow,
    _event: Event,
    button: HTMLElement,
  ): Promise<void> {
    const format = button.dataset.format as FileFormat;
    const { writeTemplate } = await import("../../spreadsheets/template.ts");
    download(await writeTemplate(format, contentLanguage()), `roster-template.${format}`);
  }

  private static import(this: ImportWindow): void {
    void this.inTurn(() => this.importRoster());
  }

  protected override async _prepareContext(): Promise<object> {
    const { roster, source } = this;
    const { destination, clash, encoding } = this.choices;
    const clashes = this.clashes();
    const options = armyOptions(destination, { [NEW_ARMY]: "Armies.aNewArmy", "": "Armies.world" });
    return {
      file: typeof source === "string" ? "" : source.name,
      pasted: typeof source === "string" ? source : "",
      encoding: choiceControl(
        "encoding",
        t("RosterImport.encoding"),
        encoding,
        "RosterImport.Encoding",
        ENCODINGS,
      ),
      destination: { name: "destination", label: t("Armies.into"), options },
      clash:
        clashes.size > 0 &&
        choiceControl(
          "clash",
          t("RosterImport.clash", { count: clashes.size }),
          clash,
          "RosterImport.Clash",
          CLASHES,
        ),
      count: this.count(),
      preview: roster && {
        // A stranger's file could name any address as its art, so the preview shows emblems.
        units: shown(roster.units, (entry) => ({
          ...rowView({ ...entry, art: "" }),
          isThere: clashes.has(entry),
        })),
        problems: shown(roster.problems, problemView),
        warnings: shown(roster.warnings, problemView),
      },
    };
  }

  protected override typed(control: Control): void {
    if (control.name !== "pasted") return;
    this.source = control.value;
    void this.inTurn(() => this.source === control.value && this.read());
  }

  protected async changed(name: string, entry: Entry, control: Control): Promise<unknown> {
    if (name === "pasted") return;
    if (name === "file") {
      const [file] = (control as HTMLInputElement).files ?? [];
      if (!file) return;
      this.source = file;
      // With the control empty, choosing the same file again, once mended, is a change.
      await this.render({ parts: ["source"] });
      return this.read();
    }
    Object.assign(this.choices, { [name]: entry });
    return name === "encoding" ? this.read() : this.render({ parts: ["preview", "footer"] });
  }

  private clashes(): Map<RosterEntry, unknown> {
    const { destination } = this.choices;
    return namesakes(
      this.roster?.units ?? [],
      destination === NEW_ARMY ? [] : unitsOf(armyWithId(destination)),
    );
  }

  private count(): number {
    return (
      (this.roster?.units.length ?? 0) - (this.choices.clash === "skip" ? this.clashes().size : 0)
    );
  }

  private async read(): Promise<void> {
    const { source } = this;
    this.roster = source ? await readWorldRoster(source, this.choices.encoding) : undefined;
    await this.render({ parts: ["preview", "footer"] });
  }

  private async importRoster(): Promise<void> {
    const { roster, source } = this;
    const { destination, clash } = this.choices;
    const count = this.count();
    if (!roster || !count) return;
    const name =
      (typeof source !== "string" && source.name.replace(/\.\w+$/, "").trim()) || undefined;
    const army = destination === NEW_ARMY ? await createArmy(name) : armyWithId(destination);
    await importUnits(roster.units, army, clash);
    this.roster = undefined;
    inform(t("RosterImport.done", { count }));
    await this.close();
    if (army) await openBuilder(army.id!);
  }
}

export function showImport(armyId: string = NEW_ARMY): Promise<void> {
  return showWindow(
    "maztica-roster-import",
    ImportWindow,
    (window) => (window.choices.destination = armyId),
  );
}
