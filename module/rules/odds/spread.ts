/** The exact chances of 0, 1, 2 … of something. */
export type Spread = number[];

/** The spread of a sum: `spread`, and `count` more draws from `part`, each on its own. */
export function plusDraws(spread: Spread, part: Spread, count: number = 1): Spread {
  const most = part.length - 1;
  const sum = spread.concat(new Array<number>(most * count).fill(0));
  for (let top = spread.length - 1, draw = 0; draw < count; draw++) {
    top += most;
    // From the top down, so that each entry is worked out before those that it reads change.
    for (let total = top; total >= 0; total--) {
      let chance = 0;
      for (let drawn = Math.min(most, total); drawn >= 0; drawn--) {
        chance += sum[total - drawn] * part[drawn];
      }
      sum[total] = chance;
    }
  }
  return sum;
}

export function meanOf(spread: Spread): number {
  return spread.reduce((mean, chance, value) => mean + chance * value, 0);
}

export function addChance(spread: Spread, value: number, chance: number): void {
  while (spread.length <= value) spread.push(0);
  spread[value] += chance;
}
