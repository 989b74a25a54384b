import { spellsOf } from "../rules/ability/breath.ts";
import { CONTESTED_STATS, type Stat } from "../rules/ability/effect.ts";
import type { Board } from "../rules/battle/board.ts";
import type { Order, OrderOf } from "../rules/battle/orders.ts";
import { enemiesTouching, gapOf, unitsWithin } from "../rules/combat/engagement.ts";
import { along, bearing, distance, heading, type Point } from "../rules/geometry/point.ts";
import { castRefusal, usesLeft } from "../rules/magic/casting.ts";
import { dispellable } from "../rules/magic/dispel.ts";
import {
  isCastOnUnit,
  spellRange,
  spellReach,
  spellCount,
  spellSize,
  startsAtCaster,
} from "../rules/magic/spell-area.ts";
import { callsForCheck, effectOf, type Effect, type Spell } from "../rules/magic/spell.ts";
import { previewSpell, snapSquare, spellAttack } from "../rules/magic/template.ts";
import { moraleRating } from "../rules/morale/modifiers.ts";
import { failChance } from "../rules/odds/check-odds.ts";
import { kindOf } from "../rules/terrain/kinds.ts";
import { judgedResult } from "../rules/turn/victory.ts";
import { isTroop } from "../rules/unit/profile.ts";
import {
  areFriends,
  checksMorale,
  hitsLeft,
  isPresent,
  standing,
  type Unit,
} from "../rules/unit/unit.ts";
import { attackValue, best, harm, worth } from "./evaluation.ts";
import { isShooter } from "./deployment.ts";
import { enemiesOf } from "./player.ts";

type Cast = OrderOf<"cast">;
type Mark = Pick<Cast, "points" | "target">;

/** A spell with few uses is kept for a mark at which it covers this many figures. */
const WORTHWHILE_FIGURES = 3;

/** The value of a spell that is worth casting when nothing better offers. */
const SLIGHT = 0.01;

const FIGHTING_STATS: readonly Stat[] = [...CONTESTED_STATS, "fearless", "poison", "magical"];

function toward(from: Point, to: Point, most: number): Point {
  return along(from, heading(bearing(from, to)), Math.min(most, distance(from, to)));
}

/** How far from the caster its mark can be. */
function markReach(caster: Unit, spell: Spell): number {
  return startsAtCaster(spell) ? spellSize(spell, caster) : spellRange(spell, caster);
}

/** The reach of the longest damage spell that the caster still has. */
export function blastReach(caster: Unit): number {
  const ready = caster.profile.spells.filter(
    (spell) => effectOf(spell).attacks && usesLeft(caster, spell),
  );
  return Math.max(0, ...ready.map((spell) => markReach(caster, spell)));
}

/** Pestilence spreads from the first mark toward the other enemies. */
function squaresFrom(
  board: Board,
  caster: Unit,
  spell: Spell,
  first: Point,
  enemies: Unit[],
): Point[] {
  const laid = [first];
  while (laid.length < spellCount(spell, caster)) {
    const isCovered = (enemy: Unit): boolean =>
      laid.some((square) => distance(square, enemy) < spell.size / 2);
    const next = best(enemies, (enemy) => (isCovered(enemy) ? 0 : 1 / distance(first, enemy)));
    if (!next) break;
    laid.push(snapSquare(board, spell, laid, next));
  }
  return laid;
}

function* atEnemies(board: Board, caster: Unit, spell: Spell): Iterable<Mark> {
  const enemies = enemiesOf(board, caster).slice(0, 6);
  for (const enemy of enemies) {
    if (gapOf(caster, enemy) > spellReach(spell, caster)) continue;
    const mark = toward(caster, enemy, markReach(caster, spell));
    if (isCastOnUnit(spell)) yield { target: enemy.id };
    else if (effectOf(spell).aim !== "squares") yield { points: [mark] };
    else yield { points: squaresFrom(board, caster, spell, mark, enemies) };
  }
}

function* atFriends(board: Board, caster: Unit, spell: Spell): Iterable<Mark> {
  for (const friend of [caster, ...unitsWithin(board, caster, spellReach(spell, caster))]) {
    if (!areFriends(caster, friend)) continue;
    const mark = toward(caster, friend, markReach(caster, spell));
    yield isCastOnUnit(spell) ? { target: friend.id } : { points: [mark] };
  }
}

/** Bad ground is laid before an enemy who is still coming on, clear of one's own troops. */
function* beforeEnemy(board: Board, caster: Unit, spell: Spell): Iterable<Mark> {
  const enemy = enemiesOf(board, caster).find(
    (each) => isTroop(each.profile) && !isShooter(board, each),
  );
  const range = markReach(caster, spell);
  if (enemy && gapOf(caster, enemy) >= range) yield { points: [toward(caster, enemy, range)] };
}

/** One way to cast a spell, and the figures of each unit that it would catch. */
interface Trial {
  board: Board;
  caster: Unit;
  spell: Spell;
  caught: { unit: Unit; figures: number }[];
}

function sumOver({ caught }: Trial, value: (unit: Unit, figures: number) => number): number {
  return caught.reduce((sum, { unit, figures }) => sum + value(unit, figures), 0);
}

function harmValue(trial: Trial): number {
  const { board, caster, spell } = trial;
  const lastChance = board.battle.turn >= board.battle.turnLimit;
  const isThin = sumOver(trial, (_, figures) => figures) < WORTHWHILE_FIGURES;
  if (isThin && !isCastOnUnit(spell) && !lastChance) return 0;
  return sumOver(trial, (unit, figures) => {
    const loss = effectOf(spell).attacks
      ? attackValue(board, spellAttack(board, caster, spell, unit, figures))
      : harm(board, unit, figures / 2, 2);
    return unit.side === caster.side ? -1.5 * loss : loss;
  });
}

/** A gift pays on troops who are about to fight, and a fright on any that may fail its check. */
function giftValue(trial: Trial): number {
  const { board, spell } = trial;
  const tells = spell.effects.some(({ stat }) => FIGHTING_STATS.includes(stat));
  return sumOver(trial, (unit) => {
    if (!isTroop(unit.profile) || unit.morale === "routed") return 0;
    if (callsForCheck(spell) && checksMorale(unit)) {
      const fails = failChance(board.rules, moraleRating(board, unit, []).value - spell.penalty);
      return worth(unit) * fails * (spell.fear === "panic" ? 0.6 : 0.15);
    }
    const isNew = !unit.grants.some(({ name }) => name === spell.name);
    return tells && isNew && enemiesTouching(board, unit).length ? worth(unit) / 20 : 0;
  });
}

function healValue(trial: Trial): number {
  const most = spellCount(trial.spell, trial.caster);
  return sumOver(trial, (unit) =>
    isTroop(unit.profile) ? 0 : (worth(unit) * Math.min(most, unit.wounds)) / hitsLeft(unit),
  );
}

/** Whether the enemy has to come to the caster's side: it is winning as things stand, or outshoots him. */
function mayWait(board: Board, { side }: Unit): boolean {
  if (judgedResult(board).winner === side) return true;
  const shooters = board.units().filter((unit) => isPresent(unit) && isShooter(board, unit));
  return shooters.reduce((lead, it) => lead + (it.side === side ? 1 : -2) * worth(it), 0) > 0;
}

/** A handful of ordinary warriors is worth less in ambush than in the ranks. */
function ambushValue(trial: Trial): number {
  if (trial.board.battle.turn || !mayWait(trial.board, trial.caster)) return 0;
  return sumOver(trial, (unit, figures) => {
    const strong = unit.profile.hits > 1 || standing(unit) <= figures;
    return isTroop(unit.profile) && strong ? SLIGHT : 0;
  });
}

/** Bad ground slows whoever has to cross it. */
function groundValue({ board, caster, caught }: Trial): number {
  if (!mayWait(board, caster)) return 0;
  return caught.some(({ unit }) => unit.side === caster.side) ? 0 : SLIGHT;
}

interface Tactic {
  marks(board: Board, caster: Unit, spell: Spell): Iterable<Mark>;
  value(trial: Trial): number;
}

const TACTICS: Record<Effect, Tactic> = {
  damage: { marks: atEnemies, value: harmValue },
  strike: { marks: atEnemies, value: harmValue },
  pestilence: { marks: atEnemies, value: harmValue },
  boon: { marks: atFriends, value: giftValue },
  hex: { marks: atEnemies, value: giftValue },
  aura: {
    marks: (board, caster, spell) =>
      (spell.touches === "friends" ? atFriends : atEnemies)(board, caster, spell),
    value: giftValue,
  },
  heal: { marks: atFriends, value: healValue },
  rally: { marks: atFriends, value: (trial) => sumOver(trial, (unit) => worth(unit) / 5) },
  dispel: {
    marks: (board, caster) =>
      dispellable(board, caster, board.units()).map((point) => ({ points: [point] })),
    value: () => 2 * SLIGHT,
  },
  terrain: {
    marks: beforeEnemy,
    value: (trial) => (kindOf(trial.board.rules, trial.spell).cost > 1 ? groundValue(trial) : 0),
  },
  swamp: { marks: beforeEnemy, value: groundValue },
  missileflight: {
    marks: atFriends,
    value: (trial) => sumOver(trial, (unit) => (isTroop(unit.profile) ? SLIGHT : 0)),
  },
  ambush: { marks: atFriends, value: ambushValue },
};

function* castsOf(board: Board, caster: Unit, spell: Spell): Iterable<[Cast, number]> {
  const { marks, value } = TACTICS[spell.effect];
  for (const mark of marks(board, caster, spell)) {
    const order: Cast = { type: "cast", unit: caster.id, spell: spell.id, ...mark };
    const preview = previewSpell(board, order);
    if (preview.refusal) continue;
    const caught = preview.caught.map(({ unit, figures }) => {
      return { unit: board.unit(unit), figures: figures.length };
    });
    yield [order, value({ board, caster, spell, caught })];
  }
}

/** The caster's spells that pay, the most telling first. */
export function spells(board: Board, caster: Unit): Order[] {
  return spellsOf(caster.profile)
    .filter((spell) => !castRefusal(board, caster, spell))
    .flatMap((spell) => [...castsOf(board, caster, spell)])
    .filter(([, value]) => value > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([order]) => order);
}
