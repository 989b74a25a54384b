import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { MOST_BYTES, MOST_MEGABYTES } from "./limits.ts";
import { RosterError } from "./problem.ts";
import type { Cell } from "./row.ts";
import type { Sheet } from "./sheet.ts";
import { numberText } from "./values.ts";

/** The XML of the largest roster is far smaller than this. */
const MOST_UNPACKED_BYTES = 20 * MOST_BYTES;

/** The library reads an error such as `#REF!` as an empty cell, which would get a default. */
function withErrorsAsText(bytes: ArrayBuffer): ArrayBuffer {
  let unpacked = 0;
  const parts = unzipSync(new Uint8Array(bytes), {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED_BYTES) {
        throw new RosterError("tooLarge", { most: MOST_MEGABYTES });
      }
      return true;
    },
  });
  for (const name of Object.keys(parts).filter((part) => part.includes("worksheets/"))) {
    parts[name] = strToU8(strFromU8(parts[name]).replace(/ t="e"(?=[^<>]*>)/g, ' t="str"'));
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value;
  return typeof value === "number" ? numberText(value) : String(value ?? "");
}

export async function readWorkbook(bytes: ArrayBuffer): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(withErrorsAsText(bytes), { trim: false });
    return sheets.map(({ sheet, data }) => ({
      ...(sheets.length > 1 && { name: sheet }),
      rows: data.map((row) => row.map(cellOf)),
    }));
  } catch (error) {
    throw error instanceof RosterError ? error : new RosterError("notWorkbook");
  }
}
