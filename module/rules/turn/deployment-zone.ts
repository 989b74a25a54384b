import type { Refusal } from "../battle/events.ts";
import type { Board } from "../battle/board.ts";
import { refusal } from "../battle/play.ts";
import { EDGES, type Battle, type BattleState, type Edge, type Ground } from "../battle/state.ts";
import { enemiesTouching, touching } from "../combat/engagement.ts";
import { inflated } from "../geometry/contact.ts";
import { along, distance, EPSILON, minus, type Point } from "../geometry/point.ts";
import { corners, pointAt, rect, remade, type Rect } from "../geometry/rect.ts";
import { ringsContain } from "../geometry/shape.ts";
import { groundAtStake } from "../objective/objective.ts";
import { footprint, layoutOf } from "../unit/footprint.ts";
import type { SideId } from "../unit/record.ts";
import { isBuilding, isPresent, type Unit } from "../unit/unit.ts";

const USUAL_SHARE = 1 / 3;

/** Inches between the points of a unit's outline that must lie in its zone. */
const SPACING = 0.25;

type Table = Pick<BattleState, "table" | "ground"> & { battle: Pick<Battle, "sides" | "zones"> };

/** The Regions that a battle's terms name, which count as ground with or without a terrain. */
export function namedGround(battle: Battle): string[] {
  return [...groundAtStake(battle), ...battle.zones.a, ...battle.zones.b];
}

/** The third of the table that lies along an edge. */
export function usualZone(table: BattleState["table"], home: Edge): Point[] {
  const quarters = EDGES.indexOf(home);
  const [width, depth] = quarters % 2 ? [table.depth, table.width] : [table.width, table.depth];
  const frame = rect(
    { x: table.x, y: table.y, facing: table.facing + 90 * quarters },
    { width, depth },
  );
  const { x, y } = pointAt(frame, 0, (depth * (1 - USUAL_SHARE)) / 2);
  return corners(remade(frame, x, y, width, depth * USUAL_SHARE));
}

/** turn.deployment: the pieces of ground on which a side may place its units. */
export function zoneOf({ battle, table, ground }: Table, side: SideId): Ground["rings"][] {
  const chosen = ground.filter(({ id, rings }) => battle.zones[side].includes(id) && rings.length);
  if (chosen.length) return chosen.map(({ rings }) => rings);
  return [[usualZone(table, battle.sides[side].home)]];
}

function* outlinePoints(box: Rect): Iterable<Point> {
  const ring = corners(box);
  yield* [box, ...ring];
  for (const [index, from] of ring.entries()) {
    const to = ring[(index + 1) % ring.length];
    const count = Math.ceil(distance(from, to) / SPACING);
    for (let at = 1; at < count; at++) yield along(from, minus(to, from), at / count);
  }
}

/** A unit may stand across two pieces of its zone. */
export function isInZone(board: Board, unit: Unit): boolean {
  const zone = zoneOf(board, unit.side!);
  const box = inflated(footprint(unit), -0.01);
  // The usual zone is a rectangle, so it holds all that lies between the corners.
  const isUsual = !board.battle.zones[unit.side!].length;
  for (const point of isUsual ? corners(box) : outlinePoints(box)) {
    if (!zone.some((rings) => ringsContain(rings, point))) return false;
  }
  return true;
}

/**
 * Whether a unit keeps to the post that the scenario or the GM gave it. It may not deepen its
 * ranks there, since closing them up again after facing about would walk it forward.
 */
function keepsPost(board: Board, from: Unit, to: Unit, reforms: boolean): boolean {
  if (reforms) return layoutOf(to).depth <= layoutOf(from).depth + EPSILON;
  if (to.inside) return touching(board, from).some(({ id }) => id === to.inside!.building);
  return distance(from, to) < 0.01;
}

/** turn.deployment: why a unit may not be arranged so before turn 1. */
export function zoneRefusal(
  board: Board,
  from: Unit,
  to: Unit,
  order: string,
): Refusal | undefined {
  if (!from.side || isBuilding(from)) return undefined;
  // A reserve waits at the table's edge, where it has no room to turn within its zone.
  if (from.presence === "reserve" && !distance(from, to) && order !== "reform") return undefined;
  if (!isInZone(board, to)) {
    if (isInZone(board, from)) return refusal("turn.deployment", "outsideZone", from);
    if (order !== "leave" && !keepsPost(board, from, to, order === "reform")) {
      return refusal("turn.deployment", "leavesPost", from);
    }
  }
  const known = enemiesTouching(board, from);
  const met = enemiesTouching(board, to).find((enemy) => !known.includes(enemy));
  if (!met || !isPresent(from)) return undefined;
  return refusal("turn.deployment", "deploysInContact", from, { other: met.id });
}
