import { distance, nearestOnSegment, type Point } from "./point.ts";

/** A ring with fewer corners, which strays from the true one by `error` inches at most. */
export interface Thinned {
  ring: readonly Point[];
  error: number;
}

const FEW_CORNERS = 64;
const FREEHAND_CORNERS = 500;
const ERRORS = [0.05, 0.1, 0.2, 0.4, 0.8];

const known = new WeakMap<readonly Point[], Thinned>();

/** Douglas and Peucker's method. */
function within(ring: readonly Point[], error: number): Point[] {
  const kept: Point[] = [];
  const chords = [[0, ring.length]];
  for (let chord = chords.pop(); chord; chord = chords.pop()) {
    const [start, end] = chord;
    const [from, to] = [ring[start], ring[end % ring.length]];
    let [farthest, most] = [0, error];
    for (let index = start + 1; index < end; index++) {
      const gap = distance(ring[index], nearestOnSegment(ring[index], from, to));
      if (gap > most) [farthest, most] = [index, gap];
    }
    if (farthest) chords.push([farthest, end], [start, farthest]);
    else kept.push(ring[start]);
  }
  return kept;
}

export function thinned(ring: readonly Point[]): Thinned {
  let result = known.get(ring);
  if (result) return result;
  result = { ring, error: 0 };
  for (const error of ERRORS) {
    if (result.ring.length > FEW_CORNERS) result = { ring: within(ring, error), error };
  }
  known.set(ring, result);
  return result;
}

/** A freehand ring, less the corners that are finer than the rules measure. */
export function smoothed(ring: readonly Point[]): readonly Point[] {
  const fewer = ring.length > FREEHAND_CORNERS ? within(ring, ERRORS[0]) : ring;
  return fewer.length > 2 ? fewer : ring;
}
