import { edgeOf, inflated, sideToward } from "../../rules/geometry/contact.ts";
import type { Point } from "../../rules/geometry/point.ts";
import {
  corners,
  frontCentre,
  nearestPoint,
  offsetOf,
  pointAt,
} from "../../rules/geometry/rect.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import type { Unit } from "../../rules/unit/unit.ts";

/** Inches: a touch at a corner is still marked. */
const SHORTEST = 0.9;

/** The stretch of a unit's edge that an enemy stands against. */
export function contactLine(unit: Unit, enemy: Unit): [Point, Point] {
  const [box, other] = [footprint(unit), footprint(enemy)];
  const edge = edgeOf(box, sideToward(box, other));
  const half = edge.width / 2;
  const offsets = corners(other).map((corner) => offsetOf(edge, corner));
  const nearest = Math.min(...offsets.map(({ forward }) => forward));
  // An enemy that stands askew touches with one corner only.
  const across = offsets
    .filter(({ forward }) => forward < nearest + 0.6)
    .map(({ right }) => Math.max(-half, Math.min(half, right)));
  const [from, to] = [Math.min(...across), Math.max(...across)];
  const more = Math.max(0, SHORTEST - (to - from)) / 2;
  return [pointAt(edge, from - more, 0), pointAt(edge, to + more, 0)];
}

/** From a unit's front to the nearest part of its target. */
export function lineTo(unit: Unit, target: Unit): [Point, Point] {
  const from = frontCentre(footprint(unit));
  return [from, nearestPoint(footprint(target), from)];
}

export function ringAbout(unit: Unit, margin = 0): Point[] {
  return corners(inflated(footprint(unit), margin));
}
