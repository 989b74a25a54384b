import type { ArmyView } from "./unit-rows.ts";

/** Most orders change one row of hundreds, so the others are carried over instead of drawn again. */
export class KeptRows {
  private drawn = new Map<string, string>();

  /** The armies, with only a marker for each row that is on show already. */
  thin(armies: readonly ArmyView[]): ArmyView[] {
    const before = this.drawn;
    this.drawn = new Map();
    return armies.map((army) => ({
      ...army,
      rows: army.rows.map((row) => {
        const looks = JSON.stringify(row);
        this.drawn.set(row.id, looks);
        return before.get(row.id) === looks ? { id: row.id, isKept: true } : row;
      }),
    }));
  }

  /** Puts the rows of the old list in the place of the new list's markers. */
  carryOver(from: HTMLElement, to: HTMLElement): void {
    const rows = [...from.querySelectorAll<HTMLElement>("[data-unit]")];
    const byUnit = new Map(rows.map((row) => [row.dataset.unit, row]));
    for (const marker of to.querySelectorAll<HTMLElement>("[data-kept]")) {
      marker.replaceWith(byUnit.get(marker.dataset.kept) ?? "");
    }
  }
}
