import type { ArmyView, RowView } from "./unit-rows.ts";

/** A long army is cut into lists, so that the browser and the template can pass over most. */
const ROWS_IN_A_LIST = 12;

interface ListView {
  id: string;
  rows: RowView[];
  isKept?: true;
}

/** Most orders change one row of hundreds, so the template draws only a marker for the others. */
export class DrawnRows {
  /** By each list's id. A row that has not changed is the same object. */
  #lists = new Map<string, readonly RowView[]>();

  /** The armies for the template, whose rows then count as drawn. */
  take(armies: readonly ArmyView[]): object[] {
    const before = this.#lists;
    this.#lists = new Map();
    const listOf = (id: string, rows: RowView[]): ListView => {
      const drawn = before.get(id) ?? [];
      this.#lists.set(id, rows);
      if (drawn.length === rows.length && rows.every((row, at) => row === drawn[at])) {
        return { id, rows: [], isKept: true };
      }
      const marked = rows.map((row) => (drawn.includes(row) ? { id: row.id, isKept: true } : row));
      return { id, rows: marked };
    };
    return armies.map((army) => ({
      ...army,
      groups: army.groups.map(({ id, command, rows }) => ({
        command,
        lists: Array.from({ length: Math.ceil(rows.length / ROWS_IN_A_LIST) }, (_, nth) =>
          listOf(
            `${army.side}-${id}-${nth}`,
            rows.slice(nth * ROWS_IN_A_LIST, (nth + 1) * ROWS_IN_A_LIST),
          ),
        ),
      })),
    }));
  }
}
