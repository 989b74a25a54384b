import type { Tally } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { report, type Play } from "../battle/play.ts";
import type { Ground, Result } from "../battle/state.ts";
import { inflated } from "../geometry/contact.ts";
import { outlineTouches } from "../geometry/outline.ts";
import { patchOf } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import { SIDE_IDS, type SideId } from "../unit/record.ts";
import { isAloft, isBuilding, isPresent, standing, type Unit } from "../unit/unit.ts";

function isUnrouted(unit: Unit): boolean {
  return standing(unit) > 0 && unit.morale !== "routed" && unit.presence !== "fled";
}

/** turn.victory: heroes, buildings, hidden figures and high fliers keep no side in the field. */
function keepsTheField(unit: Unit): boolean {
  if (!isTroop(unit.profile) || !isUnrouted(unit)) return false;
  return unit.presence !== "ambush" && unit.altitude !== "high";
}

/** Ground is held by the only side that has an unrouted unit standing on some part of it. */
export function holderOf(board: Board, ground: Ground): SideId | null {
  const on = board
    .units()
    .filter((unit) => keepsTheField(unit) && isPresent(unit) && !isAloft(unit))
    .filter((unit) => outlineTouches(patchOf(ground), inflated(footprint(unit), -0.01)));
  const sides = new Set(on.map(({ side }) => side));
  return sides.size === 1 ? on[0].side : null;
}

/** turn.victory: the share of an army's points that is dead, routed or gone from the field. */
function harmTo(army: readonly Unit[]): number {
  const isPriced = army.some(({ profile }) => profile.points > 0);
  let [brought, left] = [0, 0];
  for (const unit of army) {
    const worth = isPriced ? unit.profile.points : unit.profile.hits;
    brought += worth * Math.max(standing(unit), unit.profile.figures - unit.lostBefore);
    if (isUnrouted(unit)) left += worth * standing(unit);
  }
  return brought ? 1 - left / brought : 0;
}

export function tallies(board: Board): Record<SideId, Tally> {
  const holders = board.ground
    .filter(({ id }) => board.battle.groundToHold.includes(id))
    .map((ground) => holderOf(board, ground));
  const tally = (side: SideId): Tally => {
    const army = board.units().filter((unit) => unit.side === side && !isBuilding(unit));
    const sum = (count: (unit: Unit) => number): number =>
      army.reduce((total, unit) => total + count(unit), 0);
    const counts = (unit: Unit): boolean => isUnrouted(unit) && unit.presence !== "reserve";
    return {
      figures: sum(({ profile }) => profile.figures),
      lost: sum((unit) => unit.profile.figures - standing(unit)),
      points: sum((unit) => (counts(unit) ? standing(unit) * unit.profile.points : 0)),
      harm: harmTo(army),
      groundHeld: holders.filter((holder) => holder === side).length,
    };
  };
  return { a: tally("a"), b: tally("b") };
}

export function isBroken(board: Board, side: SideId): boolean {
  return !board.units().some((unit) => unit.side === side && keepsTheField(unit));
}

/** The result if a side, or both, has no unit left to fight on. */
export function brokenResult(board: Board): Result | null {
  const left = SIDE_IDS.filter((side) => !isBroken(board, side));
  return left.length === 2 ? null : { winner: left[0] ?? null, verdict: "broken" };
}

/** The result at the turn limit: ground to hold decides, and then the harm done. */
export function judgedResult(board: Board): Result {
  const { a, b } = tallies(board);
  if (a.groundHeld !== b.groundHeld) {
    return { winner: a.groundHeld > b.groundHeld ? "a" : "b", verdict: "ground" };
  }
  const lead = b.harm! - a.harm!;
  if (Math.abs(lead) < 1e-9) return { winner: null, verdict: "even" };
  return { winner: lead > 0 ? "a" : "b", verdict: "points" };
}

export function endBattle(play: Play, result: Result): void {
  const { board } = play;
  board.updateBattle({ result });
  board.areas = [];
  for (const { id, pending } of board.units()) {
    if (pending) board.update(id, { pending: null });
  }
  report(play, { type: "result", turn: board.battle.turn, result, tallies: tallies(board) });
}
