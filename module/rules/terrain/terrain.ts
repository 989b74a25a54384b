import type { Board } from "../battle/board.ts";
import type { Phrase } from "../battle/events.ts";
import type { Area, Ground } from "../battle/state.ts";
import { inflated, SLACK } from "../geometry/contact.ts";
import { isNear } from "../geometry/edge-tree.ts";
import {
  mayOverlap,
  outline,
  outlineContains,
  outlineTouches,
  ringOf,
  without,
  type Outline,
} from "../geometry/outline.ts";
import type { Point } from "../geometry/point.ts";
import type { Rect } from "../geometry/rect.ts";
import type { Shape } from "../geometry/shape.ts";
import { smoothed } from "../geometry/thinning.ts";
import { isAloft, type Unit } from "../unit/unit.ts";
import { kindOf, type TerrainKind } from "./kinds.ts";

/** A piece of terrain, less whatever is laid over it. */
export interface Patch extends Outline {
  kind: TerrainKind;
}

/** A board's terrain, sorted by the questions that the rules ask. */
interface Land {
  all: Patch[];
  /** Those that can change what a move costs. */
  slow: Patch[];
  /** Those that not everyone can cross. */
  barriers: Patch[];
  /** Where each stands above the table. A road goes up and over a hill, and leaves it whole. */
  heights: Patch[];
  /** The heights that take ladders. */
  ramparts: Patch[];
  screens: Patch[];
}

type Table = Pick<Board, "ground" | "rules" | "areas"> & { table: { facing: number } };

type Survey = Land & Pick<Table, "ground" | "areas" | "rules">;

// These caches are kept against objects that never change, so they alter no answer.
const outlines = new WeakMap<Ground["rings"], Outline>();
const cuts = new WeakMap<Outline, Outline[]>();
const shapeOutlines = new WeakMap<Shape, Outline>();
const lands = new WeakMap<Table["ground"], WeakMap<Table["areas"], Survey>>();
let latest: Survey | undefined;

function cached<Key extends object, Value>(
  cache: WeakMap<Key, Value>,
  key: Key,
  make: () => Value,
): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

/** A Region's whole outline. */
export function patchOf({ rings }: Ground): Outline {
  return cached(outlines, rings, () => outline(rings.map(smoothed)));
}

/** The outline of a part of a spell's area, on a table that has this facing. */
export function shapeOutline(shape: Shape, facing: number): Outline {
  return cached(shapeOutlines, shape, () => outline([ringOf(shape, facing)]));
}

function cutBy(whole: Outline, laid: readonly Outline[]): Outline {
  const over = laid.filter((other) => mayOverlap(whole, other));
  if (!over.length) return whole;
  const known = cuts.get(whole) ?? [];
  const isSame = ({ cut }: Outline): boolean =>
    cut!.outlines.length === over.length && over.every((other) => cut!.outlines.includes(other));
  const rest = known.find(isSame) ?? without(whole, over);
  // A rampart needs two: one for its surface, and one for its height.
  if (!known.includes(rest)) cuts.set(whole, [rest, ...known.slice(0, 1)]);
  return rest;
}

/** swamp.growth: what a spell makes is terrain like any other. */
function areaPatches({ rules, table }: Table, area: Area): Patch[] {
  const terrain = area.terrain ?? (area.kind === "swamp" && area.kind);
  if (!terrain) return [];
  const kind = kindOf(rules, { terrain });
  return area.shapes.map((shape) => ({ kind, ...shapeOutline(shape, table.facing) }));
}

export function isWet({ footing }: TerrainKind): boolean {
  return footing === "wet";
}

function survey(board: Table): Land {
  const drawn = board.ground.flatMap((ground) => {
    const { terrain, own } = ground;
    return terrain ? [{ whole: patchOf(ground), kind: kindOf(board.rules, { terrain, own }) }] : [];
  });
  const laid = drawn.filter(({ kind }) => kind.laid !== "no");
  const less = ({ whole, kind }: (typeof drawn)[number], over: typeof drawn): Patch => ({
    kind,
    ...cutBy(whole, kind.laid === "no" ? over.map((it) => it.whole) : []),
  });
  const made = board.areas.flatMap((area) => areaPatches(board, area));
  const all = [...drawn.map((piece) => less(piece, laid)), ...made];
  const openings = laid.filter(({ kind }) => kind.laid !== "over");
  const heights = drawn
    .filter(({ kind }) => kind.height)
    .map((piece) => less(piece, piece.kind.crossing === "ladders" ? openings : []))
    .concat(made.filter(({ kind }) => kind.height));
  return {
    all,
    slow: all.filter(
      ({ kind }) => kind.cost > 1 || kind.climb || kind.crossing !== "all" || isWet(kind),
    ),
    barriers: all.filter(({ kind }) => kind.crossing !== "all"),
    heights,
    ramparts: heights.filter(({ kind }) => kind.crossing === "ladders"),
    screens: all.filter(({ kind }) => kind.sight !== "clear"),
  };
}

export function landOf(board: Table): Land {
  const { ground, areas, rules } = board;
  if (latest?.ground === ground && latest.areas === areas && latest.rules === rules) return latest;
  const byAreas = cached(lands, ground, () => new WeakMap<Table["areas"], Survey>());
  const known = byAreas.get(areas);
  latest = known?.rules === rules ? known : { ground, areas, rules, ...survey(board) };
  byAreas.set(areas, latest);
  return latest;
}

export function kindsAt(board: Board, point: Point): TerrainKind[] {
  return landOf(board)
    .all.filter((patch) => outlineContains(patch, point))
    .map(({ kind }) => kind);
}

/** terrain.effects: a unit fights on the ground that is under its centre. */
export function kindsUnder(board: Board, unit: Unit): TerrainKind[] {
  return isAloft(unit) ? [] : kindsAt(board, unit);
}

/** `terrain` is a built-in one, or the name of a GM's own. */
export function standsOn(board: Board, unit: Unit, terrain: string): boolean {
  return kindsUnder(board, unit).some(({ id }) => id === terrain || id === terrain.toLowerCase());
}

export function liesOn(box: Rect, patch: Outline): boolean {
  const isClose = isNear(patch.tree, box.x, box.y, box.radius, box.radius);
  return isClose && outlineTouches(patch, inflated(box, -SLACK));
}

/** What fills the gap `{terrain}` of a sentence. */
export function terrainWords({
  name,
  terrain,
}: Pick<TerrainKind, "name" | "terrain">): Pick<Phrase, "values" | "terms"> {
  return name ? { values: { terrain: name } } : { terms: { terrain: `Terrain.${terrain}` } };
}
