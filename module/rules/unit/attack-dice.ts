/** The faces of the dice that one figure rolls: `2d10` is `[10, 10]`. */
type AttackDice = readonly number[];

export const DIE_SIZES = [4, 6, 8, 10, 12];
const MOST_DICE = 10;

/**
 * unit.roster: reads Attack Dice as a roster writes them (`8`, `d8`, `2d10`, `10+8`).
 * Gives nothing for any other text.
 */
export function parseAttackDice(text: string): AttackDice | undefined {
  const single = DIE_SIZES.find((faces) => `${faces}` === text);
  if (single) return [single];
  const dice: number[] = [];
  for (const term of text.split("+")) {
    const match = /^\s*(?:([1-9]\d?)?d)?(\d+)\s*$/i.exec(term);
    if (!match || !DIE_SIZES.includes(Number(match[2]))) return undefined;
    for (let count = Number(match[1] ?? 1); count > 0; count--) dice.push(Number(match[2]));
  }
  return dice.length <= MOST_DICE ? dice : undefined;
}
