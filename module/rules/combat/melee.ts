import { modifier, type Attack, type DicePool, type Modifier } from "../battle/events.ts";
import type { Field } from "../battle/field.ts";
import { holds } from "../formation/formations.ts";
import { isLeaderlessUndead } from "../hero/command.ts";
import { isBuilding, isPresent, lineOf, type Unit } from "../unit/unit.ts";
import { meleeArmor } from "./armor.ts";
import { enemiesTouching, faceTouched, isAhead } from "./engagement.ts";
import { fightersAgainst } from "./fighters.ts";
import { unitPool } from "./pools.ts";

/** melee.eligible: a unit strikes no blow while routed, or after shooting on the move. */
/** melee.eligible. A mixed line's shooting is done by the ranks that do not fight. */
export function shotInstead(unit: Unit): boolean {
  return unit.thisTurn.shotInMovement && unit.formation !== "mixedLine";
}

export function canFight(unit: Unit): boolean {
  if (isBuilding(unit) || unit.morale === "routed" || !lineOf(unit).attack) return false;
  return !shotInstead(unit);
}

export function undeadModifiers(field: Field, unit: Unit): Modifier[] {
  return isLeaderlessUndead(field, unit) ? [modifier("undead.rules", "leaderless", 1 / 2)] : [];
}

export function meleePool(
  field: Field,
  unit: Unit,
  figures: number,
  { charging = false, isFirst = true, times = [] as Modifier[] } = {},
): DicePool {
  const { attack, chargeAttack } = lineOf(unit);
  const bonus = charging ? [modifier("charge.bonus", "charge", field.rules.chargeDice)] : [];
  const all = [...bonus, ...times, ...undeadModifiers(field, unit)];
  if (!charging || !chargeAttack) return unitPool(unit, figures, attack, all, isFirst);
  const pool = unitPool(unit, figures, chargeAttack, all, isFirst);
  return { ...pool, note: { rule: "charge.bonus", reason: "chargeDie" } };
}

function hasChargeBonus(field: Field, unit: Unit, enemy: Unit): boolean {
  const { charge, chargeTarget } = unit.thisTurn;
  if (charge !== "struck") return false;
  // A charger that was met before it moved has no one target, but all who met it.
  if (chargeTarget ? chargeTarget !== enemy.id : !isAhead(field, unit, enemy)) return false;
  // formation.special
  return !(holds(enemy, "pikeBlock") && faceTouched(enemy, unit) === "front");
}

/** A unit's attacks on those that it touches. Each figure strikes once, to the front if it can. */
export function meleeAttacks(
  field: Field,
  unit: Unit,
  enemies: readonly Unit[] = enemiesTouching(field, unit),
): Attack[] {
  if (!isPresent(unit) || !canFight(unit)) return [];
  const ahead = (enemy: Unit): number => Number(faceTouched(unit, enemy) === "front");
  const fights = [...enemies]
    .sort((a, b) => ahead(b) - ahead(a))
    .map((enemy) => ({ enemy, ...fightersAgainst(field, unit, enemy), figures: [] as number[] }));

  const busy = new Set<number>();
  for (const role of ["touching", "supporting"] as const) {
    for (const fight of fights) {
      const free = fight[role].filter((figure) => !busy.has(figure));
      for (const figure of free) busy.add(figure);
      fight.figures.push(...free);
    }
  }
  return fights
    .filter(({ figures }) => figures.length)
    .map(({ enemy, figures }, index) => {
      const options = { charging: hasChargeBonus(field, unit, enemy), isFirst: !index };
      const pools = [meleePool(field, unit, figures.length, options)];
      const armor = meleeArmor(field, unit, enemy);
      return { kind: "melee", unit: unit.id, target: enemy.id, pools, armor, figures };
    });
}

/** Everyone who is joined to the unit by a chain of enemies in contact. */
export function partiesTo(field: Field, unit: Unit): Unit[] {
  const parties = new Set([unit]);
  for (const party of parties) {
    for (const enemy of enemiesTouching(field, party)) parties.add(enemy);
  }
  return field.units().filter((party) => parties.has(party));
}

function yetToStrike(field: Field, unit: Unit): Unit[] {
  const spent = (party: Unit): boolean => field.battle.step === "melee" && party.thisStep.attacked;
  return partiesTo(field, field.find(unit.id) ?? unit).filter((party) => !spent(party));
}

/** melee.simultaneous: all the attacks of the fight that a unit is in, as yet unrolled. */
export function fightOf(field: Field, unit: Unit): Attack[] {
  return yetToStrike(field, unit).flatMap((party) => meleeAttacks(field, party));
}

export function isFightOver(field: Field, unit: Unit): boolean {
  return !yetToStrike(field, unit).some(canFight);
}
