import { t } from "../../i18n.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { convertTroops } from "../../rules/army/converted-profile.ts";
import { newEntry, type RosterEntry } from "../../rules/army/roster-entry.ts";
import { faultyStatistics } from "../../rules/army/statistics.ts";
import { rangeFaults } from "../../rules/unit/validity.ts";
import { listControl } from "../base/controls.ts";
import { firstFault } from "../base/faults.ts";
import { entryOf, problemWith, type Control } from "../base/inputs.ts";
import { inform, warn } from "../../orders/notify.ts";
import { part, scrollingPart, showWindow, type Parts } from "../base/window.ts";
import { actorSource } from "./actor-entries.ts";
import { armyChoices, armyWithId, enrol } from "./armies.ts";
import { ArmyWindow } from "./army-window.ts";
import { BLANK_FORM, fieldLabel, formPanels, troopsOf } from "./converter-form.ts";
import { rowView } from "./roster-view.ts";
import { workingView } from "./working-view.ts";

/** The choices that add or take away other controls. */
const RESHAPING = ["kind", "advances", "missile", "mounted"];

class ConverterWindow extends ArmyWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["mz-converter"],
    window: { title: "MAZTICA.Converter.title", icon: "fa-solid fa-scale-balanced" },
    position: { width: 1000, height: 690 },
    actions: { create: ConverterWindow.create },
  };

  static override PARTS: Parts = {
    form: scrollingPart("armies/converter-form"),
    result: scrollingPart("armies/converter-result"),
    footer: part("armies/converter-footer"),
  };

  destination = "";
  private readonly values = { ...BLANK_FORM };

  private static async create(this: ConverterWindow, event: MouseEvent): Promise<void> {
    const { entry, problems } = this.conversion();
    if (event.detail > 1) return;
    if (!entry) return warn(problems[0]);
    await enrol(armyWithId(this.destination), [actorSource(entry)]);
    inform(t("Converter.created", { name: entry.name }));
  }

  protected override async _prepareContext({ parts }: { parts?: string[] }): Promise<object> {
    const panels = formPanels(this.values);
    // The controls that a choice brings back cannot be checked until they are drawn.
    if (parts?.join() === "form") return { panels };
    const { entry, ...conversion } = this.conversion();
    const choices = armyChoices({ "": "Armies.world" });
    return {
      ...conversion,
      panels,
      row: entry && rowView(entry),
      destination: listControl("destination", t("Armies.into"), this.destination, choices),
    };
  }

  protected override typed(control: Control): void {
    if (control.name === "destination") return void (this.destination = control.value);
    Object.assign(this.values, { [control.name]: entryOf(control) });
    void this.showResult(RESHAPING.includes(control.name));
  }

  /** A value that will not do stays in its control, and the result names it. */
  protected override onChange(): void {}

  protected changed(): void {}

  private async showResult(isReshaped: boolean): Promise<void> {
    if (isReshaped) await this.render({ parts: ["form"] });
    await this.render({ parts: ["result"] });
  }

  private conversion(): { problems: string[]; entry?: RosterEntry; working?: object[] } {
    const troops = troopsOf(this.values);
    const controls = this.rendered ? [...this.element.querySelectorAll<Control>("input")] : [];
    const named = new Map(
      faultyStatistics(troops.statistics).map((field) => [
        field,
        t("Converter.unreadable", { label: fieldLabel(field) }),
      ]),
    );
    for (const control of controls) {
      const problem = problemWith(control);
      if (problem) named.set(control.name, problem);
    }
    const { range } = troops.statistics;
    const disorder = range && firstFault(rangeFaults(range));
    if (disorder && !named.size) named.set("range", disorder);
    if (named.size) return { problems: [...named.values()] };
    const converted = convertTroops(troops, currentRules());
    const working = converted.working.map(workingView);
    const notes = [t("Converter.note"), ...working.map(({ text }) => text)].join("\n");
    const entry = {
      ...newEntry(this.values.name || t("Converter.unnamed"), converted.profile),
      notes,
    };
    return { problems: [], entry, working };
  }
}

export function showConverter(armyId?: string): Promise<void> {
  return showWindow(
    "maztica-converter",
    ConverterWindow,
    (window) => (window.destination = armyId ?? ""),
  );
}
