import type { ArmyView, RowView } from "./unit-rows.ts";

/** A long army is cut into lists, so that the browser and the template can pass over most. */
const ROWS_IN_A_LIST = 6;

/** A battle of no more units has all its rows drawn, in sight or not. */
const FEW_ROWS = 60;

interface ListView {
  id: string;
  rows: RowView[];
  /** How many rows it leaves room for. */
  length: number;
  isKept?: true;
  isBlank?: true;
}

/**
 * Most orders change one row of hundreds, so the template draws only a marker for the others.
 * A list that changes while out of sight is left blank until it is scrolled to.
 */
export class DrawnRows {
  /** By each list's id. A row that has not changed is the same object. */
  #lists = new Map<string, readonly RowView[]>();

  /** The armies for the template, whose rows then count as drawn. `inSight` counts lists from the top. */
  take(armies: readonly ArmyView[], inSight: readonly number[]): object[] {
    const before = this.#lists;
    this.#lists = new Map();
    const groups = armies.flatMap((army) => army.groups);
    const isSmall = groups.reduce((sum, { rows }) => sum + rows.length, 0) <= FEW_ROWS;
    const listOf = (id: string, rows: RowView[]): ListView => {
      const [isWanted, { length }] = [isSmall || inSight.includes(this.#lists.size), rows];
      const drawn = before.get(id) ?? [];
      this.#lists.set(id, rows);
      if (drawn.length === length && rows.every((row, at) => row === drawn[at])) {
        return { id, rows: [], length, isKept: true };
      }
      if (!isWanted) {
        this.#lists.set(id, []);
        return { id, rows: [], length, isBlank: true };
      }
      const marked = rows.map((row) => (drawn.includes(row) ? { id: row.id, isKept: true } : row));
      return { id, rows: marked, length };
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
