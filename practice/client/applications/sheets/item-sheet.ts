import type { Data } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Doc } from "../world-view.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }
}
