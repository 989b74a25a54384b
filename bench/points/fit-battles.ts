import { pointsOf } from "../../module/rules/army/points.ts";
import { seededDice, type Dice } from "../../module/rules/dice.ts";
import type { Profile } from "../../module/rules/unit/profile.ts";
import { winShare } from "../inputs/pitched-battle.ts";
import { armyFor, BUDGET, bundledTroop, FITTED } from "../inputs/troop-duels.ts";

export interface Sample {
  armies: [Profile[], Profile[]];
  /** 1 if the first army won, and a half for a draw. */
  won: number;
}

/** Half are as bundled. The rest differ a little, so that the fit can tell the numbers apart. */
function varied(troop: Profile, dice: Dice): Profile {
  if (dice(1, 2)[0] === 1 || troop.animal) return troop;
  const [armor, morale, move] = dice(3, 3).map((roll) => roll - 2);
  const line = {
    ...troop.line,
    armor: Math.min(10, troop.line.armor + armor),
    morale: troop.line.morale + 2 * morale,
    move: troop.line.move + 3 * move,
  };
  const profile = { ...troop, line };
  return { ...profile, points: pointsOf(profile) };
}

/** One battle for each seed, between two troops whose budgets are each up to a quarter off. */
export function* fitBattles(battles: number, firstSeed: number): Generator<Sample> {
  const troops = FITTED.map(bundledTroop);
  for (let seed = firstSeed; seed < firstSeed + battles; seed++) {
    const dice = seededDice(-seed);
    const army = (): Profile[] => {
      const troop = varied(troops[dice(1, troops.length)[0] - 1], dice);
      return armyFor(troop, BUDGET * (0.75 + dice(1, 50)[0] / 100));
    };
    const armies: Sample["armies"] = [army(), army()];
    yield { armies, won: winShare(armies, 1, seed) };
  }
}
