import type { Attack } from "../battle/events.ts";
import { Field } from "../battle/field.ts";
import type { Play } from "../battle/play.ts";
import { marginOf, MORALE_DICE } from "../morale/check.ts";
import { awayFromThreat, stateAfterFailure, wayOut } from "../morale/failure.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { canBeTested } from "../morale/triggers.ts";
import type { RulesTable } from "../table/rules-table.ts";
import { standing } from "../unit/unit.ts";
import { addChance, plusDraws, type Spread } from "./spread.ts";

const ONE_DIE = [0, ...new Array<number>(MORALE_DICE.faces).fill(1 / MORALE_DICE.faces)];
const MORALE_ROLLS = plusDraws([1], ONE_DIE, MORALE_DICE.count);

/** The chance that a check against this ML fails by `margin` or more. */
export function failChance(rules: RulesTable, morale: number, margin: number = 1): number {
  let chance = 0;
  for (let roll = 0; roll < MORALE_ROLLS.length; roll++) {
    if (marginOf(rules, morale, roll) >= margin) chance += MORALE_ROLLS[roll];
  }
  return chance;
}

/** What may become of one unit by the close of the step. */
export interface Fate {
  unit: string;
  /** The chances of losing 0, 1, 2 … figures. */
  casualties: Spread;
  destroyed: number;
  /** The chance that it must check morale. */
  checks: number;
  /** The chances that it gives ground, that it becomes shaken, and that it routs. */
  fallsBack: number;
  shaken: number;
  routs: number;
}

export interface Odds {
  attacks: Attack[];
  fates: Fate[];
  /** For a charge: the chance that it starts. The rest is the melee, if it strikes home. */
  starts?: number;
}

/** One way that the dice can fall, and what the rules then do. */
export interface Case {
  chance: number;
  happen(play: Play): void;
}

function addCheck(fate: Fate, field: Field, chance: number): void {
  const unit = field.unit(fate.unit);
  if (!unit.triggers.length || unit.thisStep.checked || !canBeTested(unit)) return;
  fate.checks += chance;
  const morale = moraleRating(field, unit, unit.triggers).value;
  const { flees, leg, blocked } = wayOut(field, unit, unit.triggers, awayFromThreat(field, unit));
  MORALE_ROLLS.forEach((share, roll) => {
    const margin = marginOf(field.rules, morale, roll);
    if (!margin) return;
    const state = stateAfterFailure(field.rules, unit.morale, margin, blocked);
    if (state === "routed") fate.routs += chance * share;
    else if (flees || leg) fate.fallsBack += chance * share;
    if (state === "shaken" && unit.morale === "good") fate.shaken += chance * share;
  });
}

function noDice(): never {
  throw new Error("The odds are computed, and roll nothing");
}

/** Plays each case on a copy of the field by the real rules, and weighs the check that follows. */
export function fateOf(field: Field, id: string, cases: Iterable<Case>): Fate {
  const fate = {
    unit: id,
    casualties: [0],
    destroyed: 0,
    checks: 0,
    fallsBack: 0,
    shaken: 0,
    routs: 0,
  };
  const before = standing(field.unit(id));
  const state = field.state();
  // No ambush may show in the odds, not even as a blocked fall-back.
  const copy = new Field({
    ...state,
    units: state.units.filter(({ presence }) => presence === "present"),
  });
  for (const { chance, happen } of cases) {
    if (!chance) continue;
    happen({ field: copy, dice: noDice, newId: noDice, events: [] });
    const left = standing(copy.unit(id));
    addChance(fate.casualties, before - left, chance);
    if (left) addCheck(fate, copy, chance);
    else fate.destroyed += chance;
    for (const change of copy.takeChanges().units) copy.put(change.before!);
    copy.takeChanges();
  }
  return fate;
}
