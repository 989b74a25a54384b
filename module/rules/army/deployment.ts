import type { BattleState, Edge } from "../battle/state.ts";
import { outlineContains } from "../geometry/outline.ts";
import { EPSILON } from "../geometry/point.ts";
import { corners, offsetOf, pointAt, rect, type Rect, type Size } from "../geometry/rect.ts";
import { DEFAULT_RULES } from "../house-rules/house-rules.ts";
import { landOf } from "../terrain/terrain.ts";
import { footprint, layoutOf } from "../unit/footprint.ts";
import { isTroop } from "../unit/profile.ts";
import type { Unit } from "../unit/unit.ts";

/** The facing of an army that has this edge at its back. */
export const FACINGS: Record<Edge, number> = { north: 0, east: 90, south: 180, west: 270 };

/** Inches between units: the second is for a crowded table. */
const GAPS = [1, 0.25];

/** Each army stays this far short of the table's middle. */
const NO_MANS_LAND = 1;

const SEARCH_STEP = 0.5;

/** A box in the army's own frame: inches to its right of the table's centre, and forward of it. */
interface Box {
  left: number;
  right: number;
  rear: number;
  front: number;
}

type Table = Pick<BattleState, "table" | "ground" | "units">;

function boxAround(frame: Rect, unit: Unit): Box {
  const offsets = corners(footprint(unit)).map((corner) => offsetOf(frame, corner));
  const [across, ahead] = [
    offsets.map(({ right }) => right),
    offsets.map(({ forward }) => forward),
  ];
  return {
    left: Math.min(...across),
    right: Math.max(...across),
    rear: Math.min(...ahead),
    front: Math.max(...ahead),
  };
}

/** Terrain that not all can cross, in the army's half, in strips an inch deep. */
function barrierBoxes(frame: Rect, { table, ground }: Table): Box[] {
  const { barriers } = landOf({ table, ground, areas: [], rules: DEFAULT_RULES });
  const boxes: Box[] = [];
  for (let rear = -frame.depth / 2; barriers.length && rear < 0; rear++) {
    for (let left = -frame.width / 2; left < frame.width / 2; left++) {
      const point = pointAt(frame, left + 0.5, rear + 0.5);
      if (!barriers.some((patch) => outlineContains(patch, point))) continue;
      const last = boxes.at(-1);
      if (last?.rear === rear && last.right === left) last.right++;
      else boxes.push({ left, right: left + 1, rear, front: rear + 1 });
    }
  }
  return boxes;
}

/** The free box of this size that is level with `front`, or else nearest to it, and near `centre`. */
function findRoom(
  frame: Rect,
  taken: Box[],
  { width, depth }: Size,
  gap: number,
  wish: { centre: number; front: number },
): Box | undefined {
  const reach = (frame.width - width) / 2 - gap;
  const fronts: number[] = [];
  for (let shift = 0; shift <= frame.depth; shift += SEARCH_STEP) {
    fronts.push(wish.front - shift, wish.front + shift);
  }
  for (const front of fronts) {
    const rear = front - depth;
    if (front > -NO_MANS_LAND || rear < gap - frame.depth / 2 - EPSILON) continue;
    const barred = taken
      .filter((box) => box.rear - gap < front - EPSILON && box.front + gap > rear + EPSILON)
      .map((box) => [box.left - gap - width / 2, box.right + gap + width / 2]);
    const centre = [wish.centre, ...barred.flat()]
      .filter((spot) => Math.abs(spot) <= reach)
      .sort((a, b) => Math.abs(a - wish.centre) - Math.abs(b - wish.centre))
      .find((spot) => barred.every(([from, to]) => spot <= from + EPSILON || spot >= to - EPSILON));
    if (centre !== undefined) {
      return { left: centre - width / 2, right: centre + width / 2, rear, front };
    }
  }
  return undefined;
}

/** The troops, side by side, in as few lines as the table's width allows. */
function linesOf(troops: Unit[], span: number, gap: number): Unit[][] {
  const lines: Unit[][] = [];
  let used = Infinity;
  for (const unit of troops) {
    const { width } = layoutOf(unit);
    if (used + width + gap > span) [lines[lines.length], used] = [[], gap];
    lines.at(-1)!.push(unit);
    used += width + gap;
  }
  return lines;
}

function spanOf(line: Unit[], spacing: number): number {
  return line.reduce((sum, unit) => sum + layoutOf(unit).width + spacing, 0);
}

/** Melee troops hold the centre, and missile troops the wings. */
function centreOutward(line: Unit[]): Unit[] {
  return line.reduce<Unit[]>(
    (row, unit, index) => (index % 2 ? [unit, ...row] : [...row, unit]),
    [],
  );
}

function layOut(
  army: readonly Unit[],
  frame: Rect,
  obstacles: Box[],
  gap: number,
): Map<Unit, Box> | undefined {
  const shoots = (unit: Unit): number => Number(Boolean(unit.profile.line.missileAttack));
  const troops = army.filter((unit) => isTroop(unit.profile)).sort((a, b) => shoots(a) - shoots(b));
  const others = army.filter((unit) => !isTroop(unit.profile));
  const lines = [...linesOf(troops, frame.width, gap), ...linesOf(others, frame.width, gap)];
  const depths = lines.map((line) => Math.max(...line.map((unit) => layoutOf(unit).depth)) + gap);
  const taken = [...obstacles];
  const boxes = new Map<Unit, Box>();
  let front = Math.min(
    -NO_MANS_LAND,
    depths.reduce((sum, depth) => sum + depth, -frame.depth / 2),
  );
  for (const [index, line] of lines.entries()) {
    // Heroes spread out behind the whole front, where their command reaches most troops.
    const spare = isTroop(line[0].profile)
      ? 0
      : (spanOf(lines[0], gap) - spanOf(line, 0)) / line.length;
    const spacing = Math.max(gap, spare);
    let left = (spacing - spanOf(line, spacing)) / 2;
    for (const unit of centreOutward(line)) {
      const size = layoutOf(unit);
      const box = findRoom(frame, taken, size, gap, { centre: left + size.width / 2, front });
      if (!box) return undefined;
      taken.push(box);
      boxes.set(unit, box);
      left += size.width + spacing;
    }
    front -= depths[index];
  }
  return boxes;
}

/**
 * The army drawn up along its home edge, heroes and buildings behind the troops, clear of deep
 * water and of all that already stands there. Gives nothing if its half of the table is too small.
 */
export function deploy(army: readonly Unit[], home: Edge, state: Table): Unit[] | undefined {
  const { x, y, width, depth } = state.table;
  const facing = FACINGS[home];
  const frame = rect(
    { x, y, facing },
    facing % 180 ? { width: depth, depth: width } : { width, depth },
  );
  const obstacles = [
    ...state.units.map((unit) => boxAround(frame, unit)),
    ...barrierBoxes(frame, state),
  ];
  for (const gap of GAPS) {
    const boxes = layOut(army, frame, obstacles, gap);
    if (!boxes) continue;
    return army.map((unit) => {
      const { left, right, rear, front } = boxes.get(unit)!;
      return { ...unit, ...pointAt(frame, (left + right) / 2, (rear + front) / 2), facing };
    });
  }
  return undefined;
}
