import type { Attack, BattleEvent } from "../battle/events.ts";
import { Field } from "../battle/field.ts";
import type { Play } from "../battle/play.ts";
import { takeHits } from "../combat/casualties.ts";
import { pressingOn } from "../combat/fight.ts";
import type { Dice } from "../dice.ts";
import { pestilenceNear } from "../magic/plague.ts";
import { marginOf, MORALE_DICE } from "../morale/check.ts";
import { awayFromThreat, FALL_BACK, stateAfterFailure, wayOut } from "../morale/failure.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { rollMoraleChecks } from "../morale/step-checks.ts";
import { canBeTested } from "../morale/triggers.ts";
import { speedOf } from "../movement/allowance.ts";
import type { RulesTable } from "../table/rules-table.ts";
import type { MoraleState } from "../unit/status.ts";
import { standing, type Unit } from "../unit/unit.ts";
import { Bystanders, stanceOf, type Peril, type Surroundings } from "./bystanders.ts";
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

export function casesOf(spread: Spread, happen: (play: Play, count: number) => void): Case[] {
  return spread.map((chance, count) => ({ chance, happen: (play) => happen(play, count) }));
}

/** What else may happen in the step, to the units around the one whose fate is asked. */
export interface Company {
  perilOf(other: Unit): Peril | undefined;
  /** The unit's own blows in a melee, which it follows up as the enemy's ranks thin. */
  blows?: readonly Attack[];
}

function noDice(): never {
  throw new Error("The odds are computed, and roll nothing");
}

/** Plays something by the real rules, looks at the result, and puts the field back. */
function trying(
  field: Field,
  happen: (play: Play) => void,
  look: (events: BattleEvent[]) => void,
  dice: Dice = noDice,
): void {
  const play = { field, dice, newId: noDice, events: [] };
  happen(play);
  const { units } = field.takeChanges();
  look(play.events);
  for (const { before } of units) field.put(before!);
  field.takeChanges();
}

/** pestilence.hits: the figures that a unit loses as it gives way after this roll. */
function lostGivingWay(field: Field, unit: Unit, roll: number): number {
  let lost = 0;
  const count = (events: BattleEvent[]): void => {
    for (const it of events) if (it.type === "casualties" && it.unit === unit.id) lost += it.fallen;
  };
  trying(
    field,
    (play) => rollMoraleChecks(play, [unit]),
    count,
    () => [roll, 0],
  );
  return lost;
}

/** What the close of the step may bring. `losses` are those that come after the blows. */
type Sequel = Pick<Fate, (typeof CHECK_OUTCOMES)[number]> & { losses: Spread };

const CHECK_OUTCOMES = ["checks", "fallsBack", "shaken", "routs"] as const;

function nearsPestilence(field: Field, unit: Unit): boolean {
  const { routMove, horrorMove } = field.rules;
  const run = speedOf(field, unit) * Math.max(routMove, horrorMove);
  return pestilenceNear(field, unit, Math.max(run, FALL_BACK)).length > 0;
}

/** Weighs the check that closes the step, for a unit that has `lost` figures since the blows. */
function addCheck(sequel: Sequel, field: Field, unit: Unit, chance: number, lost: number): void {
  if (!unit.triggers.length || unit.thisStep.checked || !canBeTested(unit)) {
    return addChance(sequel.losses, lost, chance);
  }
  const { rules } = field;
  sequel.checks += chance;
  const morale = moraleRating(field, unit, unit.triggers).value;
  const { flees, leg, blocked } = wayOut(field, unit, unit.triggers, awayFromThreat(field, unit));
  const plagued = nearsPestilence(field, unit);
  const lostIn: Partial<Record<MoraleState, number>> = {};
  MORALE_ROLLS.forEach((share, roll) => {
    const margin = marginOf(rules, morale, roll);
    if (!margin || !share) return addChance(sequel.losses, lost, chance * share);
    const state = stateAfterFailure(rules, unit.morale, margin, blocked);
    if (state === "routed") sequel.routs += chance * share;
    else if (flees || leg) sequel.fallsBack += chance * share;
    if (state === "shaken" && unit.morale === "good") sequel.shaken += chance * share;
    const more = plagued ? (lostIn[state] ??= lostGivingWay(field, unit, roll)) : 0;
    addChance(sequel.losses, lost + more, chance * share);
  });
}

function sequelOf(
  field: Field,
  unit: Unit,
  surroundings: readonly Surroundings[],
  blows: readonly Attack[],
): Sequel {
  const sequel = { checks: 0, fallsBack: 0, shaken: 0, routs: 0, losses: [0] };
  for (const { chance, losses } of surroundings) {
    const bleed = (play: Play): void =>
      pressingOn(play, losses.length ? blows : [], () => {
        for (const loss of losses) takeHits(play, loss.unit, loss);
      });
    trying(field, bleed, () => {
      const after = field.unit(unit.id);
      addCheck(sequel, field, after, chance, after.lost - unit.lost);
    });
  }
  return sequel;
}

/** What a unit's sequel depends on, of all that the blows can change. */
function plightOf(field: Field, unit: Unit): string {
  if (!canBeTested(unit)) return "";
  const { triggers, lost, wounds } = unit;
  const morale = moraleRating(field, unit, triggers).value;
  const strength = nearsPestilence(field, unit) ? [lost, wounds] : [];
  return [stanceOf(field, unit), morale, triggers.length, ...strength].join();
}

/** Plays each case on a copy of the field by the real rules, and weighs the check that follows. */
export function fateOf(
  field: Field,
  id: string,
  cases: Iterable<Case>,
  { perilOf, blows = [] }: Company = { perilOf: () => undefined },
): Fate {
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
  const bystanders = new Bystanders(copy, copy.unit(id), perilOf);
  const sequels = new Map<string, Sequel>();

  const weigh = (chance: number): void => {
    const unit = copy.unit(id);
    const plight = plightOf(copy, unit);
    if (!sequels.has(plight)) {
      sequels.set(plight, sequelOf(copy, unit, bystanders.surroundings(copy, unit), blows));
    }
    const sequel = sequels.get(plight)!;
    for (const outcome of CHECK_OUTCOMES) fate[outcome] += chance * sequel[outcome];
    sequel.losses.forEach((share, more) => {
      addChance(fate.casualties, before - standing(unit) + more, chance * share);
      if (more === standing(unit)) fate.destroyed += chance * share;
    });
  };
  for (const { chance, happen } of cases) {
    if (chance) trying(copy, happen, () => weigh(chance));
  }
  return fate;
}
