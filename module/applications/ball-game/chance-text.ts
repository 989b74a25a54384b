/** A chance as a percentage, which reads 0% or 100% only when it is. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.0001) return "<0.01%";
  if (chance < 1 && chance > 0.9999) return ">99.99%";
  const digits = chance < 0.1 || chance > 0.99 ? 2 : 1;
  return `${Number((chance * 100).toFixed(digits))}%`;
}
