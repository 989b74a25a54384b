import { readEntries, type Entry } from "./inputs.ts";
import { MazticaWindow } from "./window.ts";

export type Entries = Record<string, Entry>;

/** A window with a submit button. It hands on its values only when all of them are acceptable. */
export abstract class FormWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    form: { handler: FormWindow.onSubmit, closeOnSubmit: false },
  };

  private isSubmitting = false;

  protected abstract accept(entries: Entries): Promise<void>;

  protected override onDraw(): void {
    // The browser's own refusals would not be in the user's language, nor name the field.
    (this.element as HTMLFormElement).noValidate = true;
  }

  private static async onSubmit(this: FormWindow): Promise<void> {
    const entries = readEntries(this.element);
    if (!entries || this.isSubmitting) return;
    this.isSubmitting = true;
    await this.accept(entries).finally(() => (this.isSubmitting = false));
  }
}
