import { distance, type Point } from "../../rules/geometry/point.ts";
import type { Space } from "../free-space.ts";

/** Pixels between the tip and what it is about. */
const MARGIN = 14;

/** How many pixels farther the tip would rather stand than hide one square pixel. */
const COSTS = { subject: 10, other: 0.05 };

/** Places are tried beside only the nearest things, since the work grows with their cube. */
const MOST_NEIGHBOURS = 8;

/** The square pixels of these spaces that lie under a box. */
export function covered(box: Space, spaces: readonly Space[]): number {
  return spaces.reduce((sum, { left, top, right, bottom }) => {
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    return sum + Math.max(0, across) * Math.max(0, down);
  }, 0);
}

interface Size {
  width: number;
  height: number;
}

export function boxAt({ x, y }: Point, { width, height }: Size): Space {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

function middleOf({ left, top, right, bottom }: Space): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The corner for a tip in `room`: near the first of its subjects, and over none of them. */
export function placeBeside(
  { width, height }: Size,
  subjects: readonly Space[],
  room: Space,
  others: readonly Space[] = [],
): Point {
  const middle = middleOf(subjects[0]);
  // The tip also keeps off the ground between a unit and its target.
  const between = {
    left: Math.min(...subjects.map(({ left }) => left)),
    top: Math.min(...subjects.map(({ top }) => top)),
    right: Math.max(...subjects.map(({ right }) => right)),
    bottom: Math.max(...subjects.map(({ bottom }) => bottom)),
  };
  const off = (space: Space): number => distance(middleOf(space), middle);
  const near = [...subjects, ...others].sort((a, b) => off(a) - off(b)).slice(0, MOST_NEIGHBOURS);
  const edges = [...near, between];
  const xs = edges.flatMap(({ left, right }) => [right + MARGIN, left - MARGIN - width]);
  const ys = edges.flatMap(({ top, bottom }) => [top - MARGIN - height, bottom + MARGIN]);
  const lesser = [between, ...others];
  let best = { x: room.left, y: room.top, cost: Infinity };
  for (const across of [...xs, middle.x - width / 2]) {
    for (const down of [middle.y - height / 2, ...ys]) {
      const x = Math.max(room.left, Math.min(room.right - width, across));
      const y = Math.max(room.top, Math.min(room.bottom - height, down));
      const box = boxAt({ x, y }, { width, height });
      const cost =
        COSTS.subject * covered(box, subjects) +
        COSTS.other * covered(box, lesser) +
        Math.hypot(x + width / 2 - middle.x, y + height / 2 - middle.y);
      if (cost < best.cost - 1) best = { x, y, cost };
    }
  }
  return { x: best.x, y: best.y };
}

/**
 * The corner for the order bar. It stays at `home` unless it would hide something there. Then it
 * goes along the foot of `room` or to its head, and only as a last resort beside its subjects.
 */
export function placeAtEdge(
  home: Space,
  subjects: readonly Space[],
  room: Space,
  others: readonly Space[] = [],
): Point {
  const size = { width: home.right - home.left, height: home.bottom - home.top };
  const [first, last] = [room.left, room.right - size.width];
  const corners = [
    { x: home.left, y: home.top },
    ...[(first + last) / 2, first, last].map((x) => ({ x, y: room.top })),
    ...[first, last].map((x) => ({ x, y: home.top })),
  ];
  const clear = corners.filter((corner) => !covered(boxAt(corner, size), subjects));
  const hidden = (corner: Point): number => covered(boxAt(corner, size), others);
  return (
    clear.sort((a, b) => hidden(a) - hidden(b))[0] ?? placeBeside(size, subjects, room, others)
  );
}
