import { describeRules, linkRules } from "../../chat/rule-links.ts";
import type { Control, Entry } from "../base/inputs.ts";
import { MazticaWindow } from "../base/window.ts";

/** A window of which one is open at a time, and whose named controls act as they change. */
export abstract class ArmyWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = { classes: ["mz-armies"], window: { resizable: true } };

  protected abstract changed(name: string, entry: Entry, control: Control): unknown;

  /** What a control does at each key, before it changes for good. */
  protected typed(_control: Control): void {}

  protected override onOpen(): void {
    this.element.addEventListener("input", ({ target }) => this.typed(target as Control));
    this.element.addEventListener("change", ({ target }) => this.onChange(target as Control));
  }

  protected override onDraw(): void {
    describeRules(this.element);
    linkRules(this.element);
  }

  protected onChange(control: Control): void {
    this.takeEdit(control, (entry) => this.changed(control.name, entry, control));
  }
}
