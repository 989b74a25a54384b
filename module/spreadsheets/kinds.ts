import { profileFields, type UnitKind } from "../rules/unit/profile.ts";
import { COLUMN_FIELDS, type Cells, type Column } from "./columns.ts";

/** What every row of troops must give, besides a name. */
export const RATINGS: Column[] = ["attack", "armor", "hits", "morale", "move"];

const LINE = [...Object.keys(COLUMN_FIELDS.line), "range", "short", "medium", "long"] as Column[];

/** A row of any kind may give its figures, if only as 1. */
function unusedBy(kind: UnitKind, ...more: Column[]): ReadonlySet<Column> {
  const stored = [...Object.keys(profileFields(kind)), "figures"];
  const others = Object.keys(COLUMN_FIELDS.profile).filter((key) => !stored.includes(key));
  return new Set([...(others as Column[]), ...more]);
}

/** The columns that mean nothing for each kind of row. */
export const UNUSED_COLUMNS: Record<UnitKind, ReadonlySet<Column>> = {
  unit: unusedBy("unit", "athletics"),
  knight: unusedBy("knight", "athletics"),
  hero: unusedBy("hero"),
  building: unusedBy("building", "athletics", ...LINE),
};

/** All that the row of a knight's animal form can say. */
export const ANIMAL_COLUMNS: ReadonlySet<Column> = new Set([
  ...LINE,
  "name",
  "kind",
  "army",
  "form",
  "figures",
  "hits",
  "art",
  "format",
]);

export function isAnimalForm({ form }: Cells): boolean {
  return form !== undefined && form !== "human";
}
