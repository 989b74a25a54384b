import { modifier, type Attack, type DicePool } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { holds } from "../formation/formations.ts";
import { isBuilding, isPresent, lineOf, standing, type Unit } from "../unit/unit.ts";
import { meleeArmor } from "./armor.ts";
import { enemiesTouching, faceTouched, isAhead } from "./engagement.ts";
import { fightersAgainst } from "./fighters.ts";
import { dicePool, type PoolContext } from "./pools.ts";
import { wraparound } from "./wraparound.ts";

/** melee.eligible. A mixed line's shooting is done by the ranks that do not fight. */
export function shotInstead(unit: Unit): boolean {
  return unit.thisTurn.shotInMovement && unit.formation !== "mixedLine";
}

export function canFight(unit: Unit): boolean {
  if (isBuilding(unit) || unit.morale === "routed" || !lineOf(unit).attack) return false;
  return !shotInstead(unit);
}

export function meleePool(
  board: Board,
  unit: Unit,
  figures: number,
  { charging = false, times = [], ...rest }: PoolContext = {},
): DicePool {
  const { attack, chargeAttack } = lineOf(unit);
  const bonus = charging ? [modifier("charge.bonus", "charge", board.rules.chargeDice)] : [];
  const context: PoolContext = { during: "melee", charging, times: [...bonus, ...times], ...rest };
  const chargeDie = charging && chargeAttack;
  const pool = dicePool(board, unit, figures, chargeDie || attack, context);
  return chargeDie ? { note: { rule: "charge.bonus", reason: "chargeDie" }, ...pool } : pool;
}

function hasChargeBonus(board: Board, unit: Unit, enemy: Unit): boolean {
  const { charge, chargeTarget } = unit.thisTurn;
  if (charge !== "struck") return false;
  // A charger that was met before it moved has no one target, but all who met it.
  if (chargeTarget ? chargeTarget !== enemy.id : !isAhead(board, unit, enemy)) return false;
  // formation.special
  return !(holds(enemy, "pikeBlock") && faceTouched(enemy, unit) === "front");
}

/** A unit's attacks on those that it touches. Each figure strikes once, to the front if it can. */
export function meleeAttacks(
  board: Board,
  unit: Unit,
  enemies: readonly Unit[] = enemiesTouching(board, unit),
): Attack[] {
  if (!isPresent(unit) || !canFight(unit)) return [];
  const ahead = (enemy: Unit): number => Number(faceTouched(unit, enemy) === "front");
  const fights = [...enemies]
    .sort((a, b) => ahead(b) - ahead(a))
    .map((enemy) => ({ enemy, ...fightersAgainst(board, unit, enemy), figures: [] as number[] }));

  const busy = new Set<number>();
  for (const role of ["touching", "supporting"] as const) {
    for (const fight of fights) {
      const free = fight[role].filter((figure) => !busy.has(figure));
      for (const figure of free) busy.add(figure);
      fight.figures.push(...free);
    }
  }
  let spare = standing(unit) - busy.size;
  return fights
    .filter(({ figures }) => figures.length)
    .map(({ enemy, figures }, index) => {
      const charging = hasChargeBonus(board, unit, enemy);
      const wrapping = spare && Math.min(spare, wraparound(board, unit, enemy));
      spare -= wrapping;
      const extra = wrapping ? [modifier("melee.eligible", "wraparound", wrapping)] : [];
      const context = { charging, extra, isLater: index > 0, opponent: enemy };
      const pools = [meleePool(board, unit, figures.length, context)];
      const armor = meleeArmor(board, unit, enemy);
      return { kind: "melee", unit: unit.id, target: enemy.id, pools, armor, figures };
    });
}

/** Everyone who is joined to the unit by a chain of enemies in contact. */
export function partiesTo(board: Board, unit: Unit): Unit[] {
  const parties = new Set([unit]);
  for (const party of parties) {
    for (const enemy of enemiesTouching(board, party)) parties.add(enemy);
  }
  return board.units().filter((party) => parties.has(party));
}

function yetToStrike(board: Board, unit: Unit): Unit[] {
  const spent = (party: Unit): boolean => board.battle.step === "melee" && party.thisStep.attacked;
  return partiesTo(board, board.find(unit.id) ?? unit).filter((party) => !spent(party));
}

/** melee.simultaneous: all the attacks of the fight that a unit is in, as yet unrolled. */
export function fightOf(board: Board, unit: Unit): Attack[] {
  return yetToStrike(board, unit).flatMap((party) => meleeAttacks(board, party));
}

export function isFightOver(board: Board, unit: Unit): boolean {
  return !yetToStrike(board, unit).some(canFight);
}
