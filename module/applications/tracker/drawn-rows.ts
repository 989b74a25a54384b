import type { ArmyView, GroupView, RowView } from "./unit-rows.ts";

/** A battle of no more units has all its rows drawn, in sight or not. */
export const FEW_ROWS = 60;

/** Rows counted from the top of the first army, up to but without `to`. */
export interface RowRange {
  from: number;
  to: number;
}

/** A group's drawn rows, between the blanks that leave room for so many more. */
interface List {
  above: number;
  /** A row that has not changed is the same object. */
  rows: RowView[];
  below: number;
}

/** By the id of each group. */
export type DrawnRows = ReadonlyMap<string, List>;

function haveSameBlanks(one: List, other?: List): other is List {
  return one.above === other?.above && one.below === other.below;
}

/** Whether the same groups come in the same order, with blanks of the same size. */
export function areLaidOutAlike(these: DrawnRows, those: DrawnRows): boolean {
  const blanks = (drawn: DrawnRows): string =>
    [...drawn].map(([id, { above, below }]) => [id, above, below]).join();
  return blanks(these) === blanks(those);
}

/**
 * The armies for the template, and the rows that will be there once it is drawn. Of hundreds of
 * rows only those in sight are drawn, and most orders change one, so the rest are only markers.
 */
export function listsToDraw(
  armies: readonly ArmyView[],
  before: DrawnRows,
  inSight: RowRange,
): { armies: object[]; drawn: DrawnRows } {
  const drawn = new Map<string, List>();
  const groups = armies.flatMap((army) => army.groups);
  const isWhole = groups.reduce((sum, { units }) => sum + units.length, 0) <= FEW_ROWS;
  const range = isWhole ? [0, FEW_ROWS] : [inSight.from, inSight.to];
  let passed = 0;
  const groupOf = (army: ArmyView, { id: own, command, units }: GroupView): object => {
    const [id, { length }] = [`${army.side}-${own}`, units];
    const [from, to] = range.map((place) => Math.min(length, Math.max(0, place - passed)));
    passed += length;
    const list = { above: from, rows: units.slice(from, to).map(army.rowOf), below: length - to };
    const shown = before.get(id);
    drawn.set(id, list);
    const isKept =
      haveSameBlanks(list, shown) &&
      list.rows.length === shown.rows.length &&
      list.rows.every((row, at) => row === shown.rows[at]);
    if (isKept) return { id, command, isKept };
    const rows = list.rows.map((row) =>
      shown?.rows.includes(row) ? { id: row.id, isKept: true } : row,
    );
    return { id, command, ...list, rows, length, isWhole };
  };
  const views = armies.map((army) => ({
    ...army,
    groups: army.groups.map((group) => groupOf(army, group)),
  }));
  return { armies: views, drawn };
}
