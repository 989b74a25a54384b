import type { Board } from "../rules/battle/board.ts";
import type { Order } from "../rules/battle/orders.ts";
import { canCapture } from "../rules/combat/captives.ts";
import { distance, type Point } from "../rules/geometry/point.ts";
import { objectivesOf, sidesOf } from "../rules/objective/objective.ts";
import { holderOf } from "../rules/objective/standing.ts";
import { patchOf } from "../rules/terrain/terrain.ts";
import { isTroop } from "../rules/unit/profile.ts";
import { areFriends, isPresent, type Unit } from "../rules/unit/unit.ts";
import { best, isAtStake } from "./evaluation.ts";
import { enemiesOf } from "./player.ts";

/** In this many last turns, ground that both sides may hold comes before fighting. */
const CLOSING_TURNS = 3;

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

/** The ground to take, keep or deny that falls to this unit, as the nearest of its side's troops. */
export function groundFor(board: Board, unit: Unit): { centre: Point; held: boolean } | undefined {
  const isClosing = board.battle.turnLimit - board.battle.turn < CLOSING_TURNS;
  for (const { ground: id, side, wins } of objectivesOf(board.battle)) {
    const ground = id && (isClosing || side || wins) && board.ground.find((it) => it.id === id);
    if (!ground) continue;
    const { centre } = patchOf(ground);
    if (isAmongNearest(board, unit, centre, 1)) {
      return { centre, held: holderOf(board, ground) === unit.side };
    }
  }
  return undefined;
}

/** What this unit is to go for: a unit or building at stake, or the threat to one of its own. */
export function quarryOf(board: Board, unit: Unit): Unit | undefined {
  for (const { kind, side, unit: id } of board.battle.objectives) {
    const named = kind !== "leave" && board.find(id);
    if (!named || !isPresent(named)) continue;
    const hunts = (kind === "kill") === (side === unit.side);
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
