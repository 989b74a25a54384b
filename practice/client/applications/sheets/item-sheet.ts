import type { ClientDocument } from "../../documents/document.ts";
import type { Data } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): ClientDocument {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.parent;
  }
}
