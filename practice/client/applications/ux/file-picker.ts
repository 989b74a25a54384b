import { DialogV2 } from "../api/dialog.ts";
import { formGroup } from "../handlebars/form-inputs.ts";
import { html } from "../markup.ts";
import { say } from "../text.ts";

/** The table has no files to browse, so it asks for the path. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(private readonly options: { current?: string; callback?(path: string): void }) {}

  async browse(): Promise<void> {
    const { current, callback } = this.options;
    const input = html`<input
      type="text"
      id="image-path"
      name="path"
      value="${current}"
      autofocus
    />`;
    const content = formGroup({ label: say("imagePath"), id: "image-path", input }).toString();
    const answer = await DialogV2.input({ window: { title: say("imagePath") }, content });
    if (answer) callback?.((answer as { path: string }).path);
  }
}
