import type { RowRange } from "./drawn-rows.ts";

/** Pixels. Less than a row, so that one row beyond those in sight keeps the next blank out of it. */
const MARGIN = 30;

/** Follows which of the tracker's rows are scrolled into sight. */
export class RowsInSight {
  /** With one more at each end, so that a row is drawn before it is scrolled or tabbed to. */
  range: RowRange = { from: 0, to: 8 };
  #observer?: IntersectionObserver;

  constructor(readonly onBlankSeen: () => void) {}

  /** Call it after each drawing that has changed the blanks. */
  watch(root: Element): void {
    this.stop();
    const note = (entries: IntersectionObserverEntry[]): void => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.range = rangeIn(root);
      this.onBlankSeen();
    };
    this.#observer = new IntersectionObserver(note, { root, rootMargin: `${MARGIN}px` });
    for (const blank of root.getElementsByClassName("is-blank")) this.#observer.observe(blank);
  }

  stop(): void {
    this.#observer?.disconnect();
  }
}

/** How many rows end above a height in the window. A blank stands for many. */
function rowsAbove(root: Element, y: number): number {
  return [...root.getElementsByTagName("li")].reduce((sum, item) => {
    const { top, height } = item.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (y - top) / height));
    return sum + Math.floor(share * Number(item.dataset.rows ?? 1));
  }, 0);
}

function rangeIn(root: Element): RowRange {
  const { top, bottom } = root.getBoundingClientRect();
  return { from: rowsAbove(root, top) - 1, to: rowsAbove(root, bottom) + 2 };
}
