import type { Attack } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import { awayFromContact, takeHits } from "../combat/casualties.ts";
import { pressingOn } from "../combat/fight.ts";
import { hitsLeft, type Unit } from "../unit/unit.ts";
import { unsavedSpread } from "./attack-odds.ts";
import { fateOf, type Case, type Fate, type Odds } from "./fate.ts";
import { addChance, plusDraws, type Spread } from "./spread.ts";

/** The hits that several attacks put on a unit, and which of them struck hardest. */
function blowsOf(
  field: Field,
  attacks: readonly Attack[],
): { chance: number; hits: number; main?: Attack }[] {
  const spreads = attacks.map((attack) => unsavedSpread(field.rules, attack));
  if (!attacks.length) return [{ chance: 1, hits: 0 }];
  return attacks.flatMap((main, index) => {
    const totals: Spread = [];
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
    return totals.map((chance, hits) => ({ chance, hits, main }));
  });
}

/** Each set of the other parties that may be wiped out, since the dead threaten no flank. */
function wipeOuts(
  field: Field,
  attacks: readonly Attack[],
  others: readonly Unit[],
): { chance: number; dead: Unit[] }[] {
  return others.reduce(
    (sets, other) => {
      const doom = blowsOf(
        field,
        attacks.filter(({ target }) => target === other.id),
      )
        .filter(({ hits }) => hits >= hitsLeft(other))
        .reduce((sum, { chance }) => sum + chance, 0);
      if (!doom) return sets;
      return sets.flatMap(({ chance, dead }) => [
        { chance: chance * (1 - doom), dead },
        { chance: chance * doom, dead: [...dead, other] },
      ]);
    },
    [{ chance: 1, dead: [] as Unit[] }],
  );
}

/** The fate of one party to an exchange of blows. */
function exchangeFate(field: Field, attacks: readonly Attack[], unit: Unit): Fate {
  const own = attacks.filter((attack) => attack.unit === unit.id || attack.target === unit.id);
  const parties = [...new Set(attacks.map(({ target }) => field.unit(target)))];
  const bearsOn = (other: Unit): boolean =>
    other.profile.command > 0 ||
    own.some((attack) => [attack.unit, attack.target].includes(other.id));
  const others = parties.filter((other) => other !== unit && bearsOn(other));
  const blows = blowsOf(
    field,
    own.filter(({ target }) => target === unit.id),
  );

  const cases = wipeOuts(field, attacks, others).flatMap(({ chance, dead }) =>
    blows.map(({ chance: share, hits, main }): Case => ({
      chance: chance * share,
      happen: (play) =>
        pressingOn(
          play,
          own.filter(({ kind }) => kind === "melee"),
          () => {
            const away = main && awayFromContact(field.unit(main.unit!), unit);
            takeHits(play, unit.id, { hits, away });
            for (const other of dead) takeHits(play, other.id, { hits: hitsLeft(other) });
          },
        ),
    })),
  );
  return fateOf(field, unit.id, cases);
}

/** A unit's exchange: the fates of itself, and of those that it strikes or is struck by. */
export function exchangeOdds(field: Field, unit: Unit, attacks: Attack[]): Odds {
  const own = attacks.filter((attack) => attack.unit === unit.id || attack.target === unit.id);
  const ids = new Set([...own.flatMap((attack) => [attack.target, attack.unit!]), unit.id]);
  return {
    attacks: own,
    fates: [...ids].map((id) => exchangeFate(field, attacks, field.unit(id))),
  };
}
