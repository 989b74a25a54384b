import { along, heading, type Point } from "../geometry/point.ts";
import { pointAt, rect, type Offset, type Rect, type Size } from "../geometry/rect.ts";
import { changed } from "./changed.ts";
import { isTroop } from "./profile.ts";
import { standing, type Unit } from "./unit.ts";

/** formation.skirmish: bases stand at least this far apart. */
const SKIRMISH_GAP = 0.5;

export interface Layout extends Size {
  files: number;
  ranks: number;
  base: Size;
  gap: number;
}

/** A figure's place in its unit. Rank 0 is the front, and files count from the unit's left. */
export interface Figure extends Offset {
  rank: number;
  file: number;
}

export function isSkirmishing(unit: Unit): boolean {
  return unit.formation === "skirmish" && isTroop(unit.profile);
}

/** unit.footprint. A destroyed unit keeps the room of one figure. */
export function layoutOf(unit: Unit): Layout {
  const figures = Math.max(1, standing(unit));
  if (unit.inside) {
    const { width, depth } = unit.inside;
    const files = Math.min(figures, Math.ceil(Math.sqrt((figures * width) / depth)));
    const ranks = Math.ceil(figures / files);
    const base = { width: width / files, depth: depth / ranks };
    return { files, ranks, base, gap: 0, width, depth };
  }
  const { base } = unit.profile;
  const gap = isSkirmishing(unit) ? SKIRMISH_GAP : 0;
  const files = Math.max(1, Math.min(unit.frontage, figures));
  const ranks = Math.ceil(figures / files);
  const width = files * (base.width + gap) - gap;
  const depth = ranks * (base.depth + gap) - gap;
  return { files, ranks, base, gap, width, depth };
}

/** A constructor that returns an object lets a subclass put private fields on that object. */
class Host {
  constructor(unit: Unit) {
    return unit;
  }
}

/**
 * A unit's footprint, cached in a private field, which no copy or comparison of the unit sees.
 * A WeakMap would do the same, but filling and collecting it takes a quarter of an order's time.
 */
class Kept extends Host {
  readonly #box: Rect;

  constructor(unit: Unit) {
    super(unit);
    this.#box = rect(unit, layoutOf(unit));
  }

  static footprintOf(unit: Unit): Rect {
    return (#box in unit ? unit : new Kept(unit)).#box;
  }
}

export function footprint(unit: Unit): Rect {
  return Kept.footprintOf(unit);
}

/** The standing figures, front rank first. A short rear rank stands in the middle. */
export function figuresOf(unit: Unit): Figure[] {
  const { files, base, gap, width, depth } = layoutOf(unit);
  const count = standing(unit);
  const figures: Figure[] = [];
  for (let index = 0; index < count; index++) {
    const rank = Math.floor(index / files);
    const inRank = Math.min(files, count - rank * files);
    const file = (index % files) + Math.floor((files - inRank) / 2);
    const right = file * (base.width + gap) + (base.width - width) / 2;
    const forward = (depth - base.depth) / 2 - rank * (base.depth + gap);
    figures.push({ rank, file, right, forward });
  }
  return figures;
}

/** The centre of each base on the table, in the order of `figuresOf`. */
export function figureCentres(unit: Unit, box: Rect = footprint(unit)): Point[] {
  return figuresOf(unit).map(({ right, forward }) => pointAt(box, right, forward));
}

/** The unit with a new shape, and its front edge where it was. */
export function reshaped(unit: Unit, change: Partial<Unit>): Unit {
  const next = changed(unit, change);
  const shortened = layoutOf(unit).depth - layoutOf(next).depth;
  return shortened ? changed(next, along(unit, heading(unit.facing), shortened / 2)) : next;
}

export function hasSameFootprint(before: Unit, after: Unit): boolean {
  const [was, is] = [layoutOf(before), layoutOf(after)];
  const inPlace = before.x === after.x && before.y === after.y && before.facing === after.facing;
  return inPlace && was.width === is.width && was.depth === is.depth;
}
