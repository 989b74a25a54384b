const YARDS_PER_INCH = 10;

/** A square of fewer yards than this is a role-playing map's, made for one figure to stand on. */
const LEAST_YARDS = 4;

/** Lengths on the table, in inches. A grid that names no unit counts in inches. */
const TABLE_UNITS: [RegExp, number][] = [
  [/^(|in|ins|inch|inches|"|''|”|″|英寸|寸|吋)$/, 1],
  [/^(cm|centimet(er|re)s?|厘米|公分)$/, 1 / 2.54],
  [/^(mm|millimet(er|re)s?|毫米)$/, 1 / 25.4],
];

/** Lengths on the ground, in yards. */
const GROUND_UNITS: [RegExp, number][] = [
  [/^(y|yds?|yards?|码)$/, 1],
  [/^(ft|foot|feet|'|’|′|英尺|尺|呎)$/, 1 / 3],
  [/^(m|met(er|re)s?|米|公尺)$/, 1 / 0.9144],
];

/** How many of the game's inches a grid's square stands for; one, where its units do not tell. */
export function inchesBySquare({ distance, units }: { distance: number; units: string }): number {
  const unit = units.trim().toLowerCase().replace(/\.$/, "");
  const lengthIn = (known: [RegExp, number][]): number =>
    distance * (known.find(([names]) => names.test(unit))?.[1] ?? 0);
  const yards = lengthIn(GROUND_UNITS);
  return lengthIn(TABLE_UNITS) || (yards >= LEAST_YARDS ? yards / YARDS_PER_INCH : 1);
}
