import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { MOST_BYTES, MOST_COLUMNS, MOST_MEGABYTES, MOST_ROWS } from "./limits.ts";
import { RosterError } from "./problem.ts";
import type { Cell, Sheet } from "./sheet.ts";
import { numberText } from "./values.ts";

/** The XML of the largest roster is far smaller than this. */
const MOST_UNPACKED_BYTES = 20 * MOST_BYTES;

const LAST_ROW = 2 * MOST_ROWS;
const MOST_CELLS = 4 * LAST_ROW * MOST_COLUMNS;

const CELL =
  /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*?(?:(\/>)|>[^]*?(?:<\/(?:\w+:)?c>|$))/g;
const ROW_NUMBER = /(<(?:\w+:)?row\b[^<>]*?)\sr=["'](\d{5,})["']/g;

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

/**
 * The library fills in the whole rectangle out to a sheet's farthest cell, so far cells are taken
 * out first. It also reads an error such as `#REF!` as an empty cell, which would get a default.
 */
function trimmed(sheet: string): { xml: string; area: number; farCells: string[] } {
  let [width, height] = [0, 0];
  const farCells: string[] = [];
  const xml = sheet
    .replace(CELL, (cell, letters: string, row: string, isBlank?: string) => {
      if (isBlank) return "";
      const column = columnNumber(letters);
      if (column > MOST_COLUMNS || Number(row) > LAST_ROW) {
        farCells.push(letters + row);
        return "";
      }
      [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
      return cell.replace(/ t="e"(?=[^<>]*>)/, ' t="str"');
    })
    .replace(ROW_NUMBER, (tag, opening: string, row: string) =>
      Number(row) > LAST_ROW ? opening : tag,
    );
  return { xml, area: width * height, farCells };
}

function prepared(bytes: Uint8Array): { workbook: ArrayBuffer; farCell?: string } {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED_BYTES) {
        throw new RosterError("tooLarge", { most: MOST_MEGABYTES });
      }
      return true;
    },
  });
  let cells = 0;
  let farCell: string | undefined;
  for (const name of Object.keys(parts).filter((part) => part.includes("worksheets/"))) {
    const { xml, area, farCells } = trimmed(strFromU8(parts[name]));
    cells += area;
    if (cells > MOST_CELLS) throw new RosterError("tooManyCells");
    farCell ??= farCells[0];
    parts[name] = strToU8(xml);
  }
  return { workbook: zipSync(parts, { level: 0 }).buffer as ArrayBuffer, farCell };
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value;
  return typeof value === "number" ? numberText(value) : String(value ?? "");
}

export async function readWorkbook(
  bytes: Uint8Array,
): Promise<{ sheets: Sheet[]; farCell?: string }> {
  try {
    const { workbook, farCell } = prepared(bytes);
    const read = await readXlsxFile(workbook, { trim: false });
    const sheets = read.map(({ sheet, data }) => ({
      ...(read.length > 1 && { name: sheet }),
      rows: data.map((row) => row.map(cellOf)),
    }));
    return { sheets, farCell };
  } catch (error) {
    throw error instanceof RosterError ? error : new RosterError("notWorkbook");
  }
}
