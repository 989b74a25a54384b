import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

/** Rolls `count` dice and gives their faces. The rules have no other source of chance. */
export type Dice = (count: number, faces: number) => number[];

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with alike numbers until the generator has jumped.
  generator.unsafeJump?.();
  return (count, faces) => {
    const rolls: number[] = [];
    for (let die = 0; die < count; die++) {
      rolls.push(unsafeUniformIntDistribution(1, faces, generator));
    }
    return rolls;
  };
}
