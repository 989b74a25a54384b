import type { Spread } from "../../rules/odds/spread.ts";

/** One column of `templates/computer/bars.hbs`. */
interface Bar {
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
function percentText(whole: number, chance: number): string {
  if (whole === 0 && chance > ROUNDING) return "<1%";
  return whole === 100 && chance < 1 - ROUNDING ? ">99%" : `${whole}%`;
}

export function percent(chance: number): string {
  return percentText(Math.round(100 * chance), chance);
}

/** The chances of all that can happen. Those with the largest fractions round up, to total 100. */
export function percentShares(chances: readonly number[]): string[] {
  const wholes = chances.map((chance) => Math.floor(100 * (chance + ROUNDING)));
  const fraction = (index: number): number => 100 * chances[index] - wholes[index];
  const spare = wholes.reduce((left, whole) => left - whole, 100);
  const raised = [...chances.keys()].sort((a, b) => fraction(b) - fraction(a)).slice(0, spare);
  return chances.map((chance, index) =>
    percentText(wholes[index] + Number(raised.includes(index)), chance),
  );
}

/** Where there is no room for every label, the tallest bar keeps its own. */
export function barsOf(columns: { value: string; chance: number }[], room: number): Bar[] {
  const most = Math.max(...columns.map(({ chance }) => chance));
  const tallest = columns.findIndex(({ chance }) => chance === most);
  const every = Math.ceil(columns.length / room);
  const shares = percentShares(columns.map(({ chance }) => chance));
  return columns.map(({ value, chance }, index) => ({
    value,
    chance: shares[index],
    height: Math.round((100 * chance) / most),
    isTallest: index === tallest,
    showsValue: (index - tallest) % every === 0,
    showsChance:
      (index - tallest) % every === 0 && (chance >= NEGLIGIBLE || shares[index] === "1%"),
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
