import type { Unit } from "../../rules/unit/unit.ts";
import type { ArmyView, GroupView, RowView } from "./unit-rows.ts";

/** A long army is cut into lists, so that the browser and the template can pass over most. */
const ROWS_IN_A_LIST = 6;

/** A battle of no more units has all its rows drawn, in sight or not. */
const FEW_ROWS = 60;

/** The rows of each list, by its id; nulls in a blank one. A row that has not changed is the same object. */
export type DrawnRows = ReadonlyMap<string, readonly (RowView | null)[]>;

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
  const drawn = new Map<string, readonly (RowView | null)[]>();
  const groups = armies.flatMap((army) => army.groups);
  const isSmall = groups.reduce((sum, { units }) => sum + units.length, 0) <= FEW_ROWS;
  let place = 0;
  const listOf = (id: string, units: Unit[], { rowOf }: ArmyView): ListView => {
    const [isWanted, { length }] = [isSmall || inSight.includes(place++), units];
    const shown = before.get(id) ?? [];
    const isKept =
      shown.length === length &&
      (shown[0] ? units.every((it, at) => rowOf(it) === shown[at]) : !isWanted);
    drawn.set(id, isKept ? shown : units.map((unit) => (isWanted ? rowOf(unit) : null)));
    if (isKept) return { id, rows: [], length, isKept };
    if (!isWanted) return { id, rows: [], length, isBlank: true };
    const mark = (row: RowView): RowView =>
      shown.includes(row) ? { id: row.id, isKept: true } : row;
    return { id, rows: units.map(rowOf).map(mark), length };
  };
  const groupOf = (army: ArmyView, { id: own, command, units }: GroupView): object => {
    const id = `${army.side}-${own}`;
    const lists = Array.from({ length: Math.ceil(units.length / ROWS_IN_A_LIST) }, (_, nth) =>
      listOf(`${id}-${nth}`, units.slice(nth * ROWS_IN_A_LIST, (nth + 1) * ROWS_IN_A_LIST), army),
    );
    const isKept = lists.every((list) => list.isKept) && !before.has(`${id}-${lists.length}`);
    return { id, command, isKept, lists: isKept ? [] : lists };
  };
  const views = armies.map((army) => ({
    ...army,
    groups: army.groups.map((group) => groupOf(army, group)),
  }));
  return { armies: views, drawn };
}
