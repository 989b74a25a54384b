import type { Attack } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import type { OrderOf } from "../battle/orders.ts";
import type { Play } from "../battle/play.ts";
import { previewCharge } from "../charge/charge-path.ts";
import { visibleTarget } from "../combat/engagement.ts";
import { fightOf, partiesTo } from "../combat/melee.ts";
import { missileAttack } from "../combat/missile.ts";
import { burstsOn, landBursts, landVolley } from "../combat/shooting.ts";
import { spellOf } from "../magic/casting.ts";
import { landSpell } from "../magic/effects.ts";
import { frighten } from "../magic/gifts.ts";
import { callsForCheck, effectOf } from "../magic/spell.ts";
import { previewSpell, spellAttack } from "../magic/template.ts";
import { witnessSpell } from "../morale/first-shock.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { passByAttacks } from "../movement/flying.ts";
import { BLANK_STEP } from "../unit/record.ts";
import { checksMorale, type Unit } from "../unit/unit.ts";
import { unsavedSpread } from "./attack-odds.ts";
import type { AttackOrder } from "./attack-orders.ts";
import { exchangeOdds } from "./exchange-odds.ts";
import { failChance } from "./check-odds.ts";
import { casesOf, unitOddsOf, type Odds } from "./unit-odds.ts";
import { plusDraws, type Spread } from "./spread.ts";

/** The board as it will be in this turn's melee step, with `unit` as given. */
function inMeleeStep(board: Board, unit: Unit): Board {
  const then = board.fork();
  then.put(unit);
  if (board.battle.step === "melee") return then;
  then.updateBattle({ step: "melee" });
  for (const { id } of then.units()) {
    then.update(id, { thisStep: BLANK_STEP, triggers: [], threat: null });
  }
  return then;
}

/** The melee that a unit is in, or that a ghost of it would be in where it is placed. */
export function meleeOdds(board: Board, unit: Unit): Odds | undefined {
  const then = inMeleeStep(board, unit);
  const attacks = fightOf(then, unit);
  if (!attacks.length) return undefined;
  const fights = new Map(partiesTo(then, then.unit(unit.id)).map(({ id }) => [id, attacks]));
  const attacksOn = (other: Unit): Attack[] => {
    if (!fights.has(other.id)) {
      const fight = fightOf(then, other);
      for (const { id } of partiesTo(then, other)) fights.set(id, fight);
    }
    return fights.get(other.id)!.filter(({ target }) => target === other.id);
  };
  return exchangeOdds(then, then.unit(unit.id), attacks, attacksOn);
}

function chargeOdds(board: Board, unit: Unit, target: Unit): Odds | undefined {
  const { end, contact } = previewCharge(board, unit, target);
  if (contact !== target.id) return undefined;
  const odds = meleeOdds(board, end);
  const balks = checksMorale(unit)
    ? failChance(board.rules, moraleRating(board, unit, []).value)
    : 0;
  return odds && { ...odds, starts: 1 - balks };
}

function volleyOdds(board: Board, unit: Unit, target: Unit): Odds {
  const attack = missileAttack(board, unit, target);
  const struck = casesOf(unsavedSpread(board.rules, attack), (play, hits) =>
    landVolley(play, unit, target, hits),
  );
  const perUnit = [unitOddsOf(board, target.id, struck)];
  const most = burstsOn(unit);
  if (most) {
    const barrels = attack.pools.reduce<Spread>(
      (sum, { dice, die }) =>
        die.reduce((part, faces) => plusDraws(part, [1 - most / faces, most / faces], dice), sum),
      [1],
    );
    const bursts = casesOf(barrels, (play, count) => landBursts(play, unit.id, count));
    perUnit.push(unitOddsOf(board, unit.id, bursts));
  }
  return { attacks: [attack], perUnit };
}

function spellOdds(board: Board, caster: Unit, order: OrderOf<"cast">): Odds | undefined {
  const spell = spellOf(caster, order.spell);
  if (!spell) return undefined;
  const { shapes, caught } = previewSpell(board, order);
  if (callsForCheck(spell)) {
    const perUnit = caught.map(({ unit }) => {
      const happen = (play: Play): void => {
        witnessSpell(play, caster, spell, shapes);
        // It checks at once, even if it has already in this step.
        play.board.logStep(unit, { checked: false });
        frighten(play, spell, unit);
      };
      return unitOddsOf(board, unit, [{ chance: 1, happen }]);
    });
    return { attacks: [], perUnit };
  }
  if (!effectOf(spell).attacks) return undefined;
  const attacks = caught.map(({ unit, figures }) =>
    spellAttack(board, caster, spell, board.unit(unit), figures.length),
  );
  const perils = new Map(
    attacks.map((it) => [
      it.target,
      { hits: unsavedSpread(board.rules, it), mostKills: it.mostKills },
    ]),
  );
  const perUnit = attacks.map((attack) => {
    const cases = casesOf(perils.get(attack.target)!.hits, (play, hits) => {
      landSpell(play, caster, attack, hits);
      witnessSpell(play, caster, spell, shapes);
    });
    return unitOddsOf(board, attack.target, cases, { perilOf: ({ id }) => perils.get(id) });
  });
  return { attacks, perUnit };
}

/** The exact odds of an order that rolls an attack, with the step's morale checks counted. */
export function oddsOf(board: Board, order: AttackOrder): Odds | undefined {
  const unit = board.unit(order.unit);
  if (order.type === "melee") return meleeOdds(board, unit);
  if (order.type === "cast") return spellOdds(board, unit, order);
  const target = visibleTarget(board, order.target);
  if (!target) return undefined;
  if (order.type === "declareCharge") return chargeOdds(board, unit, target);
  if (order.type === "shoot") return volleyOdds(board, unit, target);
  return exchangeOdds(board, unit, passByAttacks(board, unit, target));
}
