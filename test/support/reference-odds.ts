import { PMF } from "@yipe/dice";

/** attack.hits, for the faces from 1 up. */
const HITS = [0, 0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 4];

/**
 * The unsaved hits of an attack by @yipe/dice, from the written rules and none of our code.
 * The library's cache is emptied first, and it raises one die to a power, its quickest way.
 */
export function referenceOdds(dice: number, faces: number, armor: number): PMF {
  PMF.clearCache();
  const hit = PMF.withProbability(PMF.delta(1), (armor - 1) / 10);
  const onFaces = HITS.slice(0, faces);
  const die = PMF.mix(
    [...new Set(onFaces)].map((hits) => ({
      pmf: hits ? hit.power(hits) : PMF.delta(0),
      weight: onFaces.filter((each) => each === hits).length / faces,
    })),
  );
  // Bare chances, so that the library spends no time on tracing each outcome's origin.
  const bins = [...die].map(([hits, { p }]) => [hits, { p, count: {} }] as const);
  return new PMF(new Map(bins), die.epsilon, true).power(dice);
}
