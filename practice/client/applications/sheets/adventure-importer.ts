import type { Adventure } from "../../documents/adventure.ts";
import { game } from "../../globals.ts";
import { type Data, escapeHTML } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { html, type Markup, textButton, trusted } from "../markup.ts";
import { notifications } from "../ui/notifications.ts";
import { enrichHTML } from "../ux/content-links.ts";
import { say } from "../text.ts";

async function importAdventure(this: AdventureImporter): Promise<void> {
  await this.close();
  await (this.document as Adventure).import({ dialog: false });
  notifications.success(escapeHTML(say("imported", { name: this.document.name })));
}

export class AdventureImporter extends MarkupMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["adventure-importer"],
    position: { width: 560 },
    window: { icon: "fa-solid fa-download", contentClasses: ["standard-form"] },
    actions: { importAdventure },
  };

  override get title(): string {
    return this.document.name;
  }

  override get isEditable(): boolean {
    return game.user.isGM;
  }

  async markup(): Promise<Markup> {
    const { img, description } = this.document as Adventure;
    return html`${img && html`<img src="${img}" alt="" />`}
      <div class="scrollable">${trusted(await enrichHTML(description))}</div>
      <p class="hint">${say("adventureOverwrites")}</p>
      <footer class="form-footer">
        ${textButton("importAdventure", "fa-download", say("importAdventure"))}
      </footer>`;
  }
}
