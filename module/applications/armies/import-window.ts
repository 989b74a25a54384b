import { contentLanguage } from "../../content/packs.ts";
import { t } from "../../i18n.ts";
import { draftOf, type Draft } from "../../spreadsheets/draft.ts";
import type { Corrections } from "../../spreadsheets/guesses.ts";
import { ENCODINGS, type Encoding, type FileFormat } from "../../spreadsheets/limits.ts";
import { readSource, type Source } from "../../spreadsheets/read-source.ts";
import { choiceControl, listControl } from "../base/controls.ts";
import { takeFile, type Control, type Entry } from "../base/inputs.ts";
import { inform } from "../../orders/notify.ts";
import { actions, part, scrollingPart, showWindow, type Parts } from "../base/window.ts";
import { armyChoices } from "./armies.ts";
import { ArmyWindow } from "./army-window.ts";
import { download } from "./download.ts";
import { correctionOf } from "./guess-controls.ts";
import {
  armyNamed,
  CLASHES,
  importUnits,
  NEW_ARMIES,
  ONE_NEW_ARMY,
  SAME_ARMIES,
  unitsAt,
  type Clash,
} from "./import-units.ts";
import { previewOf, titlesOf } from "./import-view.ts";
import { ROSTER_PARTIALS } from "./roster-view.ts";
import { openBuilder } from "./windows.ts";
import { worldOptions } from "./world-roster.ts";

class ImportWindow extends ArmyWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["mz-import"],
    window: { title: "MAZTICA.RosterImport.title", icon: "fa-solid fa-file-import" },
    position: { width: 860, height: 700 },
    actions: actions<ImportWindow>({
      async template(button) {
        const format = button.dataset.format as FileFormat;
        const { writeTemplate } = await import("../../spreadsheets/template.ts");
        download(await writeTemplate(format, contentLanguage()), `roster-template.${format}`);
      },
      import() {
        void this.inTurn(() => this.importRoster());
      },
    }),
  };

  static override PARTS: Parts = {
    source: part("armies/import-source"),
    preview: scrollingPart(
      "armies/import-preview",
      ...ROSTER_PARTIALS,
      "armies/problems",
      "armies/import-guess",
    ),
    footer: part("armies/import-footer"),
  };

  readonly choices = {
    destination: NEW_ARMIES,
    clash: "add" as Clash,
    encoding: "utf-8" as Encoding,
  };
  private given: string | File = "";
  private source: Source | undefined;
  private draft: Draft | undefined;
  private readonly corrections = new Map<number, Corrections>();

  protected override async _prepareContext(): Promise<object> {
    const { draft, given } = this;
    const { destination, clash, encoding } = this.choices;
    const first = { ...this.newDestinations(), "": "Armies.world" };
    return {
      file: typeof given === "string" ? "" : given.name,
      pasted: typeof given === "string" ? given : "",
      encoding: choiceControl(
        "encoding",
        t("RosterImport.encoding"),
        encoding,
        "RosterImport.Encoding",
        ENCODINGS,
      ),
      destination: listControl("destination", t("Armies.into"), destination, armyChoices(first)),
      clash:
        !!draft?.clashes &&
        choiceControl(
          "clash",
          t("RosterImport.clash", { count: draft.clashes }),
          clash,
          "RosterImport.Clash",
          CLASHES,
        ),
      count: this.count(),
      preview: draft && previewOf(draft, this.fileTitle),
    };
  }

  protected override typed(control: Control): void {
    if (control.name !== "pasted") return;
    const text = (this.given = control.value);
    void this.inTurn(async () => {
      if (this.given !== text) return;
      await this.read();
      await this.render({ parts: ["preview", "footer"] });
    });
  }

  protected async changed(name: string, entry: Entry, control: Control): Promise<unknown> {
    if (name === "pasted") return;
    if (name === "file") {
      const file = takeFile(control);
      if (file) this.given = file;
      return file && this.read();
    }
    if (name in this.choices) Object.assign(this.choices, { [name]: entry });
    else this.correct(name, entry);
    return name === "encoding" ? this.read() : this.redraft();
  }

  private get fileTitle(): string {
    return typeof this.given === "string" ? "" : this.given.name.replace(/\.\w+$/, "").trim();
  }

  private get titles(): string[] {
    return this.draft ? titlesOf(this.draft) : [];
  }

  private newDestinations(): Record<string, string> {
    if (this.titles.length < 2) return { [NEW_ARMIES]: "Armies.aNewArmy" };
    const isKnown = this.titles.some(armyNamed);
    const destinations = [NEW_ARMIES, ONE_NEW_ARMY, ...(isKnown ? [SAME_ARMIES] : [])];
    return Object.fromEntries(destinations.map((key) => [key, `RosterImport.Into.${key}`]));
  }

  private correct(name: string, entry: Entry): void {
    const correction = correctionOf(name, entry, this.draft?.readings ?? []);
    if (!correction) return;
    const { keys, fact, value } = correction;
    for (const key of keys)
      this.corrections.set(key, { ...this.corrections.get(key), [fact]: value });
  }

  private count(): number {
    const isSkipping = this.choices.clash === "skip";
    return this.draft?.readings.filter(({ namesake }) => !(isSkipping && namesake)).length ?? 0;
  }

  /** Several armies are not poured into the one that the builder had open, unless the GM says so. */
  private async read(): Promise<void> {
    const { given, choices } = this;
    const hadSeveral = this.titles.length > 1;
    this.source = given ? await readSource(given, choices.encoding) : undefined;
    this.corrections.clear();
    await this.redraft();
    const hasSeveral = this.titles.length > 1;
    const isForSeveral = [ONE_NEW_ARMY, SAME_ARMIES].includes(choices.destination);
    if (choices.destination !== NEW_ARMIES && (hasSeveral ? !hadSeveral : isForSeveral)) {
      choices.destination = NEW_ARMIES;
      await this.redraft();
    }
  }

  private async redraft(): Promise<void> {
    const { source, corrections } = this;
    const { destination, clash } = this.choices;
    const options = {
      corrections,
      existing: unitsAt(destination),
      overwrites: clash === "replace",
    };
    this.draft = source && draftOf(source, { ...(await worldOptions()), ...options });
  }

  private async importRoster(): Promise<void> {
    // The units that it would overwrite may have changed since the preview.
    await this.redraft();
    const count = this.count();
    if (!this.draft || !count) return;
    const [army] = await importUnits(this.draft.readings, this.choices, this.fileTitle);
    this.source = undefined;
    inform(t("RosterImport.done", { count }));
    await this.close();
    if (army) await openBuilder(army.id!);
  }
}

export function showImport(armyId: string = NEW_ARMIES): Promise<void> {
  return showWindow(
    "maztica-roster-import",
    ImportWindow,
    (window) => (window.choices.destination = armyId),
  );
}
