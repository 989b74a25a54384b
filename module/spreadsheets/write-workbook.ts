import writeXlsxFile from "write-excel-file/universal";

const WIDEST_COLUMN = 32;
const ROWS_MEASURED = 50;

/**
 * In xlsx, `_x000D_` stands for a character, so text that reads so has its `_` escaped. The library
 * indexes texts in a plain object, so one such as `constructor` has its first letter escaped.
 */
function escaped(text: string): string {
  if (text in {}) return `_x00${text.charCodeAt(0).toString(16).toUpperCase()}_${text.slice(1)}`;
  return text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}

/** Text is stored as text, in cells formatted as text, so it becomes neither formula nor date. */
export function writeWorkbook(rows: (string | number)[][], sheet: string): Promise<Blob> {
  const cells = rows.map((row, index) =>
    row.map((value) =>
      typeof value === "number"
        ? { value, type: Number }
        : {
            value: escaped(value),
            type: String,
            format: "@",
            ...(index === 0 && { fontWeight: "bold" as const }),
          },
    ),
  );
  const columns = rows[0].map((heading, column) => {
    const lengths = rows.slice(0, ROWS_MEASURED).map((row) => String(row[column]).length);
    return { width: Math.min(WIDEST_COLUMN, Math.max(String(heading).length + 4, ...lengths) + 2) };
  });
  return writeXlsxFile(cells, { sheet, columns, stickyRowsCount: 1 }).toBlob();
}
