import type { Spread } from "../../rules/odds/spread.ts";

/** One column of `templates/computer/bars.hbs`. */
export interface Bar {
  /** What is counted: "3", or "7+" for a tail. */
  value: string;
  chance: string;
  /** In hundredths of the tallest. */
  height: number;
  isTallest: boolean;
  showsValue: boolean;
  showsChance: boolean;
}

/** A tail that would show as 0% is counted with its neighbour. */
const NEGLIGIBLE = 0.005;
/** What adding up chances leaves of a certainty or an impossibility. */
const ROUNDING = 1e-12;

/** Only what is certain or impossible reads as 100% or 0%. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > ROUNDING) return "<1%";
  return whole === 100 && chance < 1 - ROUNDING ? ">99%" : `${whole}%`;
}

/** Where there is no room for every label, the tallest bar keeps its own. */
export function barsOf(columns: { value: string; chance: number }[], room: number): Bar[] {
  const most = Math.max(...columns.map(({ chance }) => chance));
  const tallest = columns.findIndex(({ chance }) => chance === most);
  const every = Math.ceil(columns.length / room);
  return columns.map(({ value, chance }, index) => ({
    value,
    chance: percent(chance),
    height: Math.round((100 * chance) / most),
    isTallest: index === tallest,
    showsValue: (index - tallest) % every === 0,
    showsChance: (index - tallest) % every === 0 && chance >= NEGLIGIBLE,
  }));
}

/** A bar for each count, with the far tails folded into the bars at the ends. */
export function spreadBars(spread: Spread, room: number): Bar[] {
  const sum = (from: number, to?: number): number =>
    spread.slice(from, to).reduce((total, chance) => total + chance, 0);
  const low = spread.findIndex((_, count) => sum(0, count + 1) >= NEGLIGIBLE);
  const high = spread.findLastIndex((_, count) => sum(count) >= NEGLIGIBLE);
  const columns = spread.slice(low, high + 1).map((chance, index) => {
    const count = low + index;
    const [below, above] = [count === low ? sum(0, low) : 0, count === high ? sum(high + 1) : 0];
    const value = `${below ? "≤" : ""}${count}${above ? "+" : ""}`;
    return { value: below && above ? `≈${count}` : value, chance: below + chance + above };
  });
  return barsOf(columns, room);
}
