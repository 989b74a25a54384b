import type { Attack } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { awayFromContact, takeHits } from "../combat/casualties.ts";
import { pressingOn } from "../combat/fight.ts";
import type { Unit } from "../unit/unit.ts";
import { unsavedSpread } from "./attack-odds.ts";
import type { Peril } from "./bystanders.ts";
import { casesOf, unitOddsOf, type Company, type UnitOdds, type Odds } from "./unit-odds.ts";
import { addChance, plusDraws, type Spread } from "./spread.ts";

/** The hits that attacks put on a unit, for each facing that leads away from the hardest. */
function blowsOf(
  board: Board,
  unit: Unit,
  attacks: readonly Attack[],
): Map<number | undefined, Spread> {
  if (!attacks.length) return new Map([[undefined, [1]]]);
  const spreads = attacks.map((attack) => unsavedSpread(board.rules, attack));
  const blows = new Map<number, Spread>();
  attacks.forEach((main, index) => {
    const away = awayFromContact(board.unit(main.unit!), unit);
    const totals = blows.get(away) ?? [];
    blows.set(away, totals);
    spreads[index].forEach((chance, heaviest) => {
      // The first of equal blows counts as the heaviest, as it does when they are rolled.
      const others = spreads.reduce<Spread>(
        (sum, spread, other) => {
          if (other === index) return sum;
          const lighter = spread.slice(0, heaviest + Number(other > index));
          return plusDraws(sum, lighter.length ? lighter : [0]);
        },
        [chance],
      );
      others.forEach((share, hits) => addChance(totals, heaviest + hits, share));
    });
  });
  return blows;
}

/** The attacks that a unit is yet to suffer in this step. */
type AttacksOn = (unit: Unit) => Attack[];

/** The odds for one party to an exchange of blows. */
function exchangeUnitOdds(
  board: Board,
  attacks: readonly Attack[],
  unit: Unit,
  perilOf: Company["perilOf"],
): UnitOdds {
  const suffered = attacks.filter(({ target }) => target === unit.id);
  const inMelee = ({ kind }: Attack): boolean => kind === "melee";
  const pressing = suffered.filter(inMelee);
  const cases = [...blowsOf(board, unit, suffered)].flatMap(([away, spread]) =>
    casesOf(spread, (play, hits) =>
      pressingOn(play, pressing, () => takeHits(play, unit.id, { hits, away })),
    ),
  );
  const blows = attacks.filter((attack) => attack.unit === unit.id && inMelee(attack));
  return unitOddsOf(board, unit.id, cases, { perilOf, blows });
}

/**
 * A unit's exchange: the odds for itself, and for those that it strikes or is struck by.
 * `attacksOn` takes in any other fights of the step, where a commander or a neighbour may fall.
 */
export function exchangeOdds(
  board: Board,
  unit: Unit,
  attacks: Attack[],
  attacksOn: AttacksOn = ({ id }) => attacks.filter(({ target }) => target === id),
): Odds {
  const perils = new Map<string, Peril>();
  const perilOf = (other: Unit): Peril => {
    if (!perils.has(other.id)) {
      const spreads = attacksOn(other).map((attack) => unsavedSpread(board.rules, attack));
      perils.set(other.id, { hits: spreads.reduce((sum, spread) => plusDraws(sum, spread), [1]) });
    }
    return perils.get(other.id)!;
  };
  const own = attacks.filter((attack) => attack.unit === unit.id || attack.target === unit.id);
  const ids = new Set([...own.flatMap((attack) => [attack.target, attack.unit!]), unit.id]);
  return {
    attacks: own,
    perUnit: [...ids].map((id) => exchangeUnitOdds(board, attacks, board.unit(id), perilOf)),
  };
}
