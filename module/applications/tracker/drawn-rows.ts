import type { Unit } from "../../rules/unit/unit.ts";
import type { ArmyView, RowView } from "./unit-rows.ts";

/** A long army is cut into lists, so that the browser and the template can pass over most. */
const ROWS_IN_A_LIST = 6;

/** A battle of no more units has all its rows drawn, in sight or not. */
const FEW_ROWS = 60;

/** The rows of each list that is not blank, by its id. A row that has not changed is the same object. */
export type DrawnRows = ReadonlyMap<string, readonly RowView[]>;

interface ListView {
  id: string;
  rows: RowView[];
  /** How many rows it leaves room for. */
  length: number;
  isKept?: true;
  isBlank?: true;
}

/**
 * The armies for the template, and the rows that will be there once it is drawn. Most orders change
 * one row of hundreds, so it draws only a marker for the others. A list that changes while out of
 * sight is left blank until it is scrolled to. `inSight` counts lists from the top.
 */
export function listsToDraw(
  armies: readonly ArmyView[],
  before: DrawnRows,
  inSight: readonly number[],
): { armies: object[]; drawn: DrawnRows } {
  const drawn = new Map<string, RowView[]>();
  const groups = armies.flatMap((army) => army.groups);
  const isSmall = groups.reduce((sum, { units }) => sum + units.length, 0) <= FEW_ROWS;
  let place = 0;
  const listOf = (id: string, units: Unit[], { rowOf }: ArmyView): ListView => {
    const [isWanted, { length }] = [isSmall || inSight.includes(place++), units];
    const shown = before.get(id) ?? [];
    const isKept = shown.length === length && units.every((it, at) => rowOf(it) === shown[at]);
    if (!isKept && !isWanted) return { id, rows: [], length, isBlank: true };
    const rows = units.map(rowOf);
    drawn.set(id, rows);
    if (isKept) return { id, rows: [], length, isKept };
    const marked = rows.map((row) => (shown.includes(row) ? { id: row.id, isKept: true } : row));
    return { id, rows: marked, length };
  };
  const views = armies.map((army) => ({
    ...army,
    groups: army.groups.map(({ id, command, units }) => ({
      command,
      lists: Array.from({ length: Math.ceil(units.length / ROWS_IN_A_LIST) }, (_, nth) =>
        listOf(
          `${army.side}-${id}-${nth}`,
          units.slice(nth * ROWS_IN_A_LIST, (nth + 1) * ROWS_IN_A_LIST),
          army,
        ),
      ),
    })),
  }));
  return { armies: views, drawn };
}
