import type { ClientDocument } from "../../documents/document.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { AdventureImporter } from "./adventure-importer.ts";
import { JournalEntrySheet } from "./journal-sheet.ts";
import { RegionBehaviorConfig, RegionConfig } from "./region-config.ts";

interface Registration {
  documentName: string;
  sheet: typeof DocumentSheetV2;
  types?: string[];
}

const registrations: Registration[] = [
  { documentName: "Adventure", sheet: AdventureImporter },
  { documentName: "JournalEntry", sheet: JournalEntrySheet },
  { documentName: "Region", sheet: RegionConfig },
  { documentName: "RegionBehavior", sheet: RegionBehaviorConfig },
];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheet: typeof DocumentSheetV2,
    { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    if (!(sheet.prototype instanceof DocumentSheetV2)) {
      throw new Error(`${sheet.name} does not extend DocumentSheetV2.`);
    }
    registrations[makeDefault ? "unshift" : "push"]({ documentName, sheet, types });
  },
};

export function createSheet(source: object): DocumentSheetV2 | null {
  const document = source as ClientDocument;
  const found = registrations.find(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  return found ? new found.sheet({ document }) : null;
}
