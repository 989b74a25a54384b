import type { Attack, BattleEvent } from "../battle/events.ts";
import { MutableBoard, type Board } from "../battle/board.ts";
import type { Play } from "../battle/play.ts";
import { takeHits } from "../combat/casualties.ts";
import { pressingOn } from "../combat/fight.ts";
import type { Dice } from "../dice.ts";
import { pestilenceNear } from "../magic/pestilence.ts";
import { marginOf } from "../morale/check.ts";
import { awayFromThreat, FALL_BACK, stateAfterFailure, wayOut } from "../morale/failure.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { rollMoraleChecks } from "../morale/step-checks.ts";
import { canBeTested } from "../morale/triggers.ts";
import { speedOf } from "../movement/allowance.ts";
import type { MoraleState } from "../unit/status.ts";
import { standing, type Unit } from "../unit/unit.ts";
import { Bystanders, stanceOf, type Peril, type Surroundings } from "./bystanders.ts";
import { MORALE_ROLLS } from "./check-odds.ts";
import { addChance, type Spread } from "./spread.ts";

/** What may become of one unit by the close of the step. */
export interface UnitOdds {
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
  perUnit: UnitOdds[];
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

/** What else may happen in the step, to the units around the one whose odds are asked for. */
export interface Company {
  perilOf(other: Unit): Peril | undefined;
  /** The unit's own blows in a melee, which it follows up as the enemy's ranks thin. */
  blows?: readonly Attack[];
}

function noDice(): never {
  throw new Error("The odds are computed, and roll nothing");
}

/** Plays something by the real rules, looks at the result, and puts the board back. */
function trying(
  board: MutableBoard,
  happen: (play: Play) => void,
  look: (events: BattleEvent[]) => void,
  dice: Dice = noDice,
): void {
  const play = { board, dice, newId: noDice, events: [] };
  happen(play);
  const { units } = board.takeChanges();
  look(play.events);
  for (const { before } of units) board.put(before!);
  board.takeChanges();
}

/** pestilence.hits: the figures that a unit loses as it gives way after this roll. */
function lostGivingWay(board: MutableBoard, unit: Unit, roll: number): number {
  let lost = 0;
  const count = (events: BattleEvent[]): void => {
    for (const it of events) if (it.type === "casualties" && it.unit === unit.id) lost += it.fallen;
  };
  trying(
    board,
    (play) => rollMoraleChecks(play, [unit]),
    count,
    () => [roll, 0],
  );
  return lost;
}

/** What the close of the step may bring. `losses` are those that come after the blows. */
type Sequel = Pick<UnitOdds, (typeof CHECK_OUTCOMES)[number]> & { losses: Spread };

const CHECK_OUTCOMES = ["checks", "fallsBack", "shaken", "routs"] as const;

function nearsPestilence(board: Board, unit: Unit): boolean {
  const { routMove, horrorMove } = board.rules;
  const run = speedOf(board, unit) * Math.max(routMove, horrorMove);
  return pestilenceNear(board, unit, Math.max(run, FALL_BACK)).length > 0;
}

/** Weighs the check that closes the step, for a unit that has `lost` figures since the blows. */
function addCheck(
  sequel: Sequel,
  board: MutableBoard,
  unit: Unit,
  chance: number,
  lost: number,
): void {
  if (!unit.triggers.length || unit.thisStep.checked || !canBeTested(unit)) {
    return addChance(sequel.losses, lost, chance);
  }
  const { rules } = board;
  sequel.checks += chance;
  const morale = moraleRating(board, unit, unit.triggers).value;
  const { flees, leg, blocked } = wayOut(board, unit, unit.triggers, awayFromThreat(board, unit));
  const plagued = nearsPestilence(board, unit);
  const lostIn: Partial<Record<MoraleState, number>> = {};
  MORALE_ROLLS.forEach((share, roll) => {
    const margin = marginOf(rules, morale, roll);
    if (!margin || !share) return addChance(sequel.losses, lost, chance * share);
    const state = stateAfterFailure(rules, unit.morale, margin, blocked, unit.triggers);
    if (state === "routed") sequel.routs += chance * share;
    else if (flees || leg) sequel.fallsBack += chance * share;
    if (state === "shaken" && unit.morale === "good") sequel.shaken += chance * share;
    const more = plagued ? (lostIn[state] ??= lostGivingWay(board, unit, roll)) : 0;
    addChance(sequel.losses, lost + more, chance * share);
  });
}

function sequelOf(
  board: MutableBoard,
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
    trying(board, bleed, () => {
      const after = board.unit(unit.id);
      addCheck(sequel, board, after, chance, after.lost - unit.lost);
    });
  }
  return sequel;
}

/** What a unit's sequel depends on, of all that the blows can change. */
function plightOf(board: Board, unit: Unit): string {
  if (!canBeTested(unit)) return "";
  const { triggers, lost, wounds } = unit;
  const morale = moraleRating(board, unit, triggers).value;
  const strength = nearsPestilence(board, unit) ? [lost, wounds] : [];
  return [stanceOf(board, unit), morale, triggers.length, ...strength].join();
}

/** Plays each case on a copy of the field by the real rules, and weighs the check that follows. */
export function unitOddsOf(
  board: Board,
  id: string,
  cases: Iterable<Case>,
  { perilOf, blows = [] }: Company = { perilOf: () => undefined },
): UnitOdds {
  const unitOdds = {
    unit: id,
    casualties: [0],
    destroyed: 0,
    checks: 0,
    fallsBack: 0,
    shaken: 0,
    routs: 0,
  };
  const before = standing(board.unit(id));
  const state = board.state();
  // No ambush may show in the odds, not even as a blocked fall-back.
  const copy = new MutableBoard({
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
    for (const outcome of CHECK_OUTCOMES) unitOdds[outcome] += chance * sequel[outcome];
    sequel.losses.forEach((share, more) => {
      addChance(unitOdds.casualties, before - standing(unit) + more, chance * share);
      if (more === standing(unit)) unitOdds.destroyed += chance * share;
    });
  };
  for (const { chance, happen } of cases) {
    if (chance) trying(copy, happen, () => weigh(chance));
  }
  return unitOdds;
}
