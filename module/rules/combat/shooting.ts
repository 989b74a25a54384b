import * as v from "valibot";
import { MISSILE_RULES } from "../ability/weapons.ts";
import { targetedOrder, unitOrder } from "../battle/define-order.ts";
import type { AttackEvent, Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { hardRefusal, firstOf, notify, refusal, rounded, type Play } from "../battle/play.ts";
import { EPSILON } from "../geometry/point.ts";
import { fears } from "../morale/first-shock.ts";
import { addTrigger } from "../morale/triggers.ts";
import { paceOf } from "../movement/allowance.ts";
import { MOVEMENT_STEPS, movingSide } from "../turn/steps.ts";
import { areEnemies, isBuilding, isPresent, lineOf, type Unit } from "../unit/unit.ts";
import { awayFrom, takeHits } from "./casualties.ts";
import { enemiesTouching, gapOf, isEscorted, touching } from "./engagement.ts";
import { blindObjections, isIndirect } from "./indirect.ts";
import { loadedAgain, machineObjections } from "./machines.ts";
import { longestRange, missileAttack, shootersOf } from "./missile.ts";
import { rollAttack } from "./roll.ts";
import { canSee, marksInArc } from "./sight.ts";

/** Why the unit cannot shoot at anybody, whichever step it is. */
function* shooterObjections(board: Board, unit: Unit): Iterable<Refusal> {
  const { missile, missileAttack: attack } = lineOf(unit);
  const { shots = 1, firearm } = MISSILE_RULES[missile];
  if (!attack) return yield hardRefusal("unit.roster", "noMissiles", unit);
  if (unit.morale === "routed") yield refusal("morale.rout", "routed", unit);
  if (unit.thisStep.attacked) yield refusal("missile.rate", "shotThisStep", unit);
  if (unit.thisTurn.shots >= shots) {
    yield refusal("missile.rate", "noShotsLeft", unit);
  }
  yield* machineObjections(board, unit);
  if (firearm) {
    if (unit.thisTurn.moved) yield refusal("firearm.rules", "firearmMoved", unit);
    if (enemiesTouching(board, unit).length) yield refusal("firearm.rules", "inContact", unit);
  }
  const marching = movingSide(board.battle) === unit.side;
  if (marching && unit.thisTurn.spent > paceOf(board, unit) / 2 + EPSILON) {
    yield refusal("missile.rate", "movedTooFarToShoot", unit);
  }
  if (!shootersOf(board, unit).length) yield hardRefusal("missile.rate", "inContact", unit);
}

export function* shotObjections(board: Board, unit: Unit, target: Unit): Iterable<Refusal> {
  const at = { other: target.id };
  if (isBuilding(target)) {
    if (!MISSILE_RULES[lineOf(unit).missile].breaches)
      yield refusal("building.hits", "notSiege", unit, at);
  } else if (!areEnemies(unit, target)) return yield hardRefusal(null, "notEnemy", unit, at);

  const [gap, range] = [gapOf(unit, target), longestRange(unit)];
  if (gap > range + EPSILON) {
    const values = { inches: rounded(gap), range };
    yield refusal("missile.range", "outOfRange", unit, { ...at, values });
  }
  const { leastRange } = lineOf(unit);
  if (gap < leastRange - EPSILON) {
    const values = { inches: rounded(gap), range: leastRange };
    yield refusal("machine.crews", "tooClose", unit, { ...at, values });
  }
  const marks = marksInArc(unit, target);
  if (!marks.length) yield refusal("missile.range", "outOfArc", unit, at);
  const beside = touching(board, target);
  if (beside.some((other) => areEnemies(target, other))) {
    yield refusal("missile.sight", "intoMelee", unit, at);
  }
  if (isEscorted(board, target)) yield refusal("hero.stats", "heroEscorted", unit, at);
  if (marks.length && !canSee(board, unit, target, marks)) {
    yield* blindObjections(board, unit, target);
  }
}

/** firearm.rules: a die that shows this or less is a burst barrel. */
export function burstsOn(unit: Unit): number {
  return MISSILE_RULES[lineOf(unit).missile].firearm ? 1 : 0;
}

export function landBursts(play: Play, id: string, barrels: number): void {
  const hits = barrels * play.board.rules.burstHits;
  if (!hits) return;
  notify(play, "firearm.rules", "burst", id, { values: { hits } });
  takeHits(play, id, { hits });
}

export function burstBarrels(play: Play, id: string, { pools }: AttackEvent): void {
  const most = burstsOn(play.board.unit(id));
  landBursts(
    play,
    id,
    pools.flatMap(({ rolls }) => rolls).filter(({ roll }) => roll <= most).length,
  );
}

/** What a volley's unsaved hits do to its target. */
export function landVolley(play: Play, unit: Unit, target: Unit, hits: number): void {
  takeHits(play, target.id, { hits, away: awayFrom(unit, target) });
  if (MISSILE_RULES[lineOf(unit).missile].firearm && fears(play.board, target, "gunpowder")) {
    addTrigger(play, target.id, "gunpowder", 0 - hits);
  }
}

function volley(play: Play, unit: Unit, target: Unit): void {
  const { board } = play;
  const event = rollAttack(play, missileAttack(board, unit, target));
  const shotInMovement = unit.thisTurn.shotInMovement || movingSide(board.battle) !== null;
  board.logTurn(unit.id, { shots: unit.thisTurn.shots + 1, shotInMovement });
  board.logStep(unit.id, { attacked: true });
  const loaded = loadedAgain(board, unit);
  if (loaded) {
    board.update(unit.id, { loaded });
    notify(play, "machine.crews", "reloads", unit.id, { values: { turn: loaded } });
  }
  landVolley(play, unit, target, event.unsaved);
  burstBarrels(play, unit.id, event);
}

/** missile.rate: those with the standing order shoot at an enemy that has just moved. */
export function drawFire(play: Play, moverId: string): void {
  const { board } = play;
  if (movingSide(board.battle) !== board.unit(moverId).side) return;
  for (const { id } of board.all("firingAtWill")) {
    const unit = board.unit(id);
    if (!isPresent(unit)) continue;
    // A volley would cost a charger the melee that it has declared for.
    if (unit.thisTurn.charge === "declared" || unit.thisTurn.charge === "forced") continue;
    const mover = board.unit(moverId);
    if (!isPresent(mover)) return;
    if (!areEnemies(unit, mover) || firstOf(shooterObjections(board, unit))) continue;
    if (enemiesTouching(board, unit).length || firstOf(shotObjections(board, unit, mover))) {
      continue;
    }
    if (isIndirect(board, unit, mover)) continue;
    notify(play, "missile.rate", "firesAtWill", unit.id, { other: moverId });
    volley(play, unit, mover);
  }
}

function hasMissiles(unit: Unit): boolean {
  return !!lineOf(unit).missileAttack;
}

export const shoot = targetedOrder({
  type: "shoot",
  steps: [...MOVEMENT_STEPS, "missile"],
  suits: hasMissiles,
  unitObjections: shooterObjections,
  targetObjections: shotObjections,
  reach: (_board, unit) => longestRange(unit),
  noTarget: (_board, unit) => refusal("missile.range", "nobodyToShoot", unit),
  attacks: (board, unit, target) => [missileAttack(board, unit, target)],
  carryOut: (play, { unit, target }) =>
    volley(play, play.board.unit(unit), play.board.unit(target)),
});

export const fireAtWill = unitOrder({
  type: "fireAtWill",
  fields: { on: v.boolean() },
  steps: "any",
  offTable: ["ambush"],
  *objections(board, order) {
    const unit = board.unit(order.unit);
    if (!hasMissiles(unit)) yield hardRefusal("unit.roster", "noMissiles", unit);
  },
  carryOut(play, { unit, on }) {
    play.board.update(unit, { firesAtWill: on });
    notify(play, "missile.rate", on ? "standingFire" : "holdsFire", unit);
  },
  commands: {
    fireAtWill: { suits: hasMissiles, candidates: (_board, unit) => [{ on: !unit.firesAtWill }] },
  },
});
