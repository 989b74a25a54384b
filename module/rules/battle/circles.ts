import type { Point } from "../geometry/point.ts";

/** Units that follow each other in a battle's list mostly stand side by side. */
const RUN = 10;

/** A numbered list of circles that is quick to search, as it passes over runs that lie far off. */
export class Circles {
  /** The x, y and radius of each. */
  #circles: number[] = [];
  /** For each run, how far west and east any of its circles has been. */
  #spans: number[] = [];

  copy(other: Circles): void {
    this.#circles = other.#circles.slice();
    this.#spans = other.#spans.slice();
  }

  /** Places count from 0, with no gaps. A circle whose radius is NaN is near nothing. */
  set(place: number, { x, y }: Point, radius: number): void {
    const circles = this.#circles;
    circles[3 * place] = x;
    circles[3 * place + 1] = y;
    circles[3 * place + 2] = radius;
    const spans = this.#spans;
    const run = 2 * Math.floor(place / RUN);
    if (run === spans.length) spans.push(Infinity, -Infinity);
    if (x - radius < spans[run]) spans[run] = x - radius;
    if (x + radius > spans[run + 1]) spans[run + 1] = x + radius;
  }

  /** Those of `items`, in order, whose circles come within `inches` of a point. */
  within<Item>({ x, y }: Point, inches: number, items: readonly Item[]): Item[] {
    const found: Item[] = [];
    const circles = this.#circles;
    const spans = this.#spans;
    for (let run = 0; 2 * run < spans.length; run++) {
      if (x + inches < spans[2 * run] || x - inches > spans[2 * run + 1]) continue;
      const end = Math.min(items.length, RUN * (run + 1));
      for (let place = RUN * run; place < end; place++) {
        const at = 3 * place;
        const reach = circles[at + 2] + inches;
        if ((circles[at] - x) ** 2 + (circles[at + 1] - y) ** 2 <= reach * reach) {
          found.push(items[place]);
        }
      }
    }
    return found;
  }
}
