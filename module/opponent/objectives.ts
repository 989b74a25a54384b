import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { canCapture } from "../rules/combat/captives.ts";
import { gapOf, isEngaged } from "../rules/combat/engagement.ts";
import { longestRange } from "../rules/combat/missile.ts";
import { inflated } from "../rules/geometry/contact.ts";
import { spansOn, type Outline } from "../rules/geometry/outline.ts";
import { bearing, distance, heading, type Point } from "../rules/geometry/point.ts";
import { paceOf } from "../rules/movement/allowance.ts";
import { exitsOf, objectivesOf, sidesOf } from "../rules/objective/objective.ts";
import { keepsTheField } from "../rules/objective/standing.ts";
import { barriersTo } from "../rules/terrain/crossing.ts";
import { middleOf } from "../rules/terrain/move-cost.ts";
import { liesOn, patchOf, type Patch } from "../rules/terrain/terrain.ts";
import { judgedResult } from "../rules/turn/victory.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { areEnemies, areFriends, isPresent, type Unit } from "../rules/unit/unit.ts";
import { best, isAtStake } from "./evaluation.ts";
import { enemiesOf } from "./player.ts";
import type { Destination } from "./routes.ts";

/** Turns in hand with which a unit sets out for ground that scores only at the end. */
const MARGIN = 2;

/** How many units go after one that is to be killed. */
const HUNTERS = 2;

/** One that the enemy scores by killing keeps out of harm's way, while others can fight for it. */
export function isWard(board: Board, unit: Unit): boolean {
  return isAtStake(board, unit) && troopsOf(board, unit).some((it) => !isAtStake(board, it));
}

function troopsOf(board: Board, unit: Unit): Unit[] {
  return board
    .units()
    .filter((it) => areFriends(unit, it) && isPresent(it) && isTroop(it.profile))
    .filter(({ morale }) => morale !== "routed");
}

function isAmongNearest(board: Board, unit: Unit, place: Point, count: number): boolean {
  const free = troopsOf(board, unit).filter((it) => !isWard(board, it));
  free.sort((a, b) => distance(a, place) - distance(b, place));
  return free.slice(0, count).some(({ id }) => id === unit.id);
}

/** With the present one. */
export function turnsLeft({ battle }: Board): number {
  return battle.turnLimit - battle.turn + 1;
}

interface Claim {
  place: Destination;
  isThere: boolean;
  /** An enemy who stands on it, and has to be driven off. */
  rival?: Unit;
}

function isOn(unit: Unit, patch: Outline): boolean {
  return liesOn(inflated(footprint(unit), -0.05), patch);
}

/** The nearest part of some ground, a little way in from its edge. */
function footholdOn(patch: Outline, unit: Unit): Destination {
  const direction = heading(bearing(unit, patch.centre));
  const inches = distance(unit, patch.centre);
  const [span] = spansOn(patch, middleOf(footprint(unit)), direction, inches);
  const { x, y } = span ? patch.centre : patch.rings[0][0];
  return { x, y, within: span ? Math.max(0, inches - span[0] - 3) : 0 };
}

/** A piece of ground that scores. */
interface Prize {
  patch: Outline;
  /** It scores for one side alone, or wins the battle. */
  isUrgent: boolean;
  rival?: Unit;
}

function prizesFor(board: Board, unit: Unit): Prize[] {
  const prizes: Prize[] = [];
  for (const { ground: id, side, wins } of objectivesOf(board.battle)) {
    const ground = id && board.ground.find((it) => it.id === id);
    if (!ground) continue;
    const patch = patchOf(ground);
    const isRival = (it: Unit): boolean =>
      areEnemies(unit, it) && isPresent(it) && keepsTheField(it) && isOn(it, patch);
    const rival = best(board.units().filter(isRival), (it) => -distance(unit, it), -Infinity);
    prizes.push({ patch, isUrgent: !!side || wins, rival });
  }
  return prizes;
}

function mayBeSent(board: Board, unit: Unit): boolean {
  return !isWard(board, unit) && !exitsOf(board.battle, unit).length;
}

/** The nearest foothold on ground that scores, if there is any. */
export function nearestFoothold(board: Board, unit: Unit): Destination | undefined {
  const places = prizesFor(board, unit).map(({ patch }) => footholdOn(patch, unit));
  return best(places, (place) => place.within - distance(unit, place), -Infinity);
}

/**
 * The ground to take, keep or deny that falls to this unit. Each piece goes to the nearest troops
 * that have no other, and with an enemy on it, to two more.
 */
export function groundFor(board: Board, unit: Unit): Claim | undefined {
  const prizes = isTroop(unit.profile) ? prizesFor(board, unit) : [];
  if (!prizes.length || !mayBeSent(board, unit)) return undefined;
  const free = troopsOf(board, unit).filter((it) => mayBeSent(board, it));
  for (const isHelp of [false, true]) {
    for (const { patch, isUrgent, rival } of prizes) {
      if (isHelp && !rival) continue;
      const away = (it: Unit): number =>
        isOn(it, patch) ? 0 : distance(it, patch.centre) + (isEngaged(board, it) ? 24 : 0);
      const aways = new Map(free.map((it) => [it, away(it)]));
      free.sort((a, b) => aways.get(a)! - aways.get(b)!);
      const sent = free.splice(0, isHelp ? 2 : 1);
      if (!sent.some(({ id }) => id === unit.id)) continue;
      const place = footholdOn(patch, unit);
      const turns = (distance(unit, place) - place.within) / paceOf(board, unit);
      const isThere = isOn(unit, patch);
      if (!isUrgent && !rival && turnsLeft(board) > turns + MARGIN + Number(isThere))
        return undefined;
      const isLast = turnsLeft(board) <= 1;
      return { place, isThere: isThere || (!!rival && !isLast), rival };
    }
  }
  return undefined;
}

/**
 * Troops on a rampart or in a house stay there while they have an enemy to shoot or to meet, while
 * their side is winning, or until half the battle is gone.
 */
export function holdsPost(board: Board, unit: Unit, enemy: Unit): boolean {
  // Those with ladders are on their way over, and the rest could not get back up.
  const mans = (patch: Patch): boolean => patch.kind.crossing === "ladders" && isOn(unit, patch);
  if (!unit.inside && !barriersTo(board, unit).some(mans)) return false;
  if (unit.inside && gapOf(unit, enemy) <= longestRange(unit)) return true;
  return turnsLeft(board) > board.battle.turnLimit / 2 || judgedResult(board).winner === unit.side;
}

/** What this unit is to go for: a unit or building at stake, or the threat to one of its own. */
export function quarryOf(board: Board, unit: Unit): Unit | undefined {
  for (const { kind, side, unit: id } of board.battle.objectives) {
    const named = !(kind === "leave" && side === unit.side) && board.find(id);
    if (!named || !isPresent(named)) continue;
    const hunts = kind === "leave" || (kind === "kill") === (side === unit.side);
    if (hunts && named.side === unit.side) continue;
    if (!isAmongNearest(board, unit, named, hunts ? HUNTERS : 1)) continue;
    return hunts ? named : best(enemiesOf(board, unit), (it) => 1 / (1 + distance(it, named)));
  }
  return undefined;
}

export function fightToCapture({ battle }: Board, unit: Unit): Order | false {
  const scores = battle.objectives.some(
    (it) => it.kind === "captives" && it.score && sidesOf(it).includes(unit.side!),
  );
  return (
    scores && canCapture(unit) && !unit.captures && { type: "capture", unit: unit.id, on: true }
  );
}
