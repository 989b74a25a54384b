import type { ArmyView } from "./unit-rows.ts";

/** Gives `parent` these children, and moves none that is in its place already. */
function arrange(parent: Element, children: readonly Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** Most orders change one row of hundreds, so the others stay as they are. */
export class KeptRows {
  private list?: HTMLElement;
  private drawn = new Map<string, string>();

  /** The armies, with only a marker for each row that is on show already. */
  thin(armies: readonly ArmyView[]): ArmyView[] {
    const before = this.drawn;
    this.drawn = new Map();
    return armies.map((army) => ({
      ...army,
      rows: army.rows.map((row) => {
        const looks = JSON.stringify([army.side, row]);
        this.drawn.set(row.id, looks);
        return before.get(row.id) === looks ? { id: row.id, isKept: true } : row;
      }),
    }));
  }

  /** Makes the list on show like a newly drawn one. The first is left for Foundry to show. */
  mend(fresh: HTMLElement): boolean {
    const { list } = this;
    this.list ??= fresh;
    if (!list) return false;

    const focus = list.contains(document.activeElement) && document.activeElement!.id;
    const rows = [...list.querySelectorAll<HTMLElement>("[data-unit]")];
    const byUnit = new Map(rows.map((row) => [row.dataset.unit, row]));
    const rowFor = (row: Element): Element => byUnit.get(row.getAttribute("data-kept")!) ?? row;
    const armies = [...fresh.children].map((army) => {
      const side = army.getAttribute("data-side");
      const shown = side && list.querySelector(`[data-side="${side}"]`);
      if (!shown) return army;
      arrange(shown.querySelector("ul")!, [...army.querySelector("ul")!.children].map(rowFor));
      shown.querySelector("header")!.replaceWith(army.querySelector("header")!);
      return shown;
    });
    arrange(list, armies);
    if (focus) document.getElementById(focus)?.focus({ preventScroll: true });
    return true;
  }
}
