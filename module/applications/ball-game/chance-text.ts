const SLIGHTEST = 0.0001;

function percentage(chance: number): number {
  return Number((chance * 100).toFixed(chance < 0.1 || chance > 0.99 ? 2 : 1));
}

/** A chance as a percentage, which reads 0% or 100% only when it is. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < SLIGHTEST) return "<0.01%";
  if (chance < 1 && chance > 1 - SLIGHTEST) return ">99.99%";
  return `${percentage(chance)}%`;
}

/** Team a's chance and team b's. The favourite gets what the other leaves, so that they total 100. */
export function rivalChances(a: number): { a: string; b: string } {
  const least = Math.min(a, 1 - a);
  const rest = Number((100 - percentage(least)).toFixed(2));
  const [lesser, greater] = [
    chanceText(least),
    least < SLIGHTEST ? chanceText(1 - least) : `${rest}%`,
  ];
  return a < 0.5 ? { a: lesser, b: greater } : { a: greater, b: lesser };
}
