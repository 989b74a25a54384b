import readXlsxFile from "read-excel-file/universal";
import { RosterError } from "./problem.ts";
import type { Sheet } from "./sheet.ts";

export async function readWorkbook(bytes: ArrayBuffer): Promise<Sheet[]> {
  const sheets = await readXlsxFile(bytes, { trim: false }).catch(() => {
    throw new RosterError("notWorkbook");
  });
  return sheets.map(({ sheet, data }) => ({
    ...(sheets.length > 1 && { name: sheet }),
    rows: data.map((row) => row.map((cell) => (cell instanceof Date ? cell : String(cell ?? "")))),
  }));
}
