import { isAnimalForm } from "./kinds.ts";
import type { Row } from "./row.ts";

/** knight.forms: an animal's row goes with the nearest row of its name, or else the row above. */
export function pairForms(rows: Row[]): Map<Row, Row> {
  const pairs = new Map<Row, Row>();
  const byName = new Map<string | undefined, Row>();
  for (const row of rows.toReversed()) {
    if (!isAnimalForm(row.cells)) byName.set(row.cells.name, row);
  }
  for (const [index, row] of rows.entries()) {
    const { name } = row.cells;
    if (!isAnimalForm(row.cells)) {
      byName.set(name, row);
      continue;
    }
    const knight = (name && byName.get(name)) || rows[index - 1];
    if (knight && !isAnimalForm(knight.cells) && !pairs.has(knight)) pairs.set(knight, row);
    else row.refuse("form", "noKnight");
  }
  return pairs;
}
