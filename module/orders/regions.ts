import { terrainOf } from "../data/terrain-behavior.ts";
import type { Area, Ground } from "../rules/battle/state.ts";
import type { Point } from "../rules/geometry/point.ts";
import type { Shape } from "../rules/geometry/shape.ts";
import { smoothed } from "../rules/geometry/thinning.ts";
import { SYSTEM_ID } from "../system.ts";
import { storedValue } from "./documents.ts";
import { scaleOf, type Scale } from "./scale.ts";
import { Memo } from "./memo.ts";

type AreaFlag = Omit<Area, "id" | "name" | "shapes">;

type RegionShape =
  { type: "circle"; x: number; y: number; radius: number } | { type: "polygon"; points: number[] };

const grounds = new Memo<RegionDoc, Ground>();
const shapeTexts = new Memo<RegionDoc, string>();
const areas = new Memo<RegionDoc, Area>();

function areaFlagOf(region: RegionDoc): AreaFlag | undefined {
  return storedValue(region, `flags.${SYSTEM_ID}.area`);
}

/** A Region that a spell made. */
export function isArea(region: RegionDoc): boolean {
  return !!areaFlagOf(region);
}

function ringOf(flat: readonly number[], scale: Scale): Point[] {
  const length = flat.length / 2;
  return Array.from({ length }, (_, at) =>
    scale.toInches({ x: flat[2 * at], y: flat[2 * at + 1] }),
  );
}

function ringsOf(region: RegionDoc, scale: Scale): Point[][] {
  return region.polygons.map(({ points }) => ringOf(points, scale));
}

/** Circles stay circles, so that a swamp can grow. Shapes that the GM added count as drawn. */
function shapesOf(region: RegionDoc, scale: Scale): Shape[] {
  const shapes = storedValue<RegionShape[]>(region, "shapes")!;
  if (shapes.some(({ type }) => type !== "circle" && type !== "polygon")) {
    return ringsOf(region, scale).map((points) => ({ type: "polygon", points }));
  }
  return shapes.map((shape) =>
    shape.type === "circle"
      ? { type: "circle", ...scale.toInches(shape), radius: shape.radius / scale.pixelsPerInch }
      : { type: "polygon", points: ringOf(shape.points, scale) },
  );
}

function outlineOf(region: RegionDoc, scale: Scale): unknown[] {
  const corner = scale.toPixels({ x: 0, y: 0 });
  // Core keeps a Region's polygons until its shapes change, so thousands of corners are read once.
  const drawn = shapeTexts.get(region, region.polygons, () =>
    JSON.stringify(region._source.shapes),
  );
  return [region.name, drawn, scale.pixelsPerInch, corner.x, corner.y];
}

/** The Regions that have a terrain, and those named by `alsoIds`. */
export function groundOf(scene: SceneDoc, alsoIds: readonly string[] = []): Ground[] {
  const scale = scaleOf(scene);
  return scene.regions.contents.flatMap((region) => {
    const [id, kind] = [region.id!, terrainOf(region)];
    if (!kind.terrain && !alsoIds.includes(id)) return [];
    const read = (): Ground => ({
      id,
      name: region.name,
      ...kind,
      rings: ringsOf(region, scale).map(smoothed),
    });
    return grounds.get(region, [JSON.stringify(kind), ...outlineOf(region, scale)], read);
  });
}

export function areasOf(scene: SceneDoc): Area[] {
  const scale = scaleOf(scene);
  return scene.regions.filter(isArea).map((region) => {
    const flag = areaFlagOf(region)!;
    return areas.get(region, [JSON.stringify(flag), ...outlineOf(region, scale)], () => ({
      ...flag,
      id: region.id!,
      name: region.name,
      shapes: shapesOf(region, scale),
    }));
  });
}

/** A shape in inches, as a Region stores it. */
export function regionShape(scene: SceneDoc, shape: Shape): RegionShape {
  const { toPixels, pixelsPerInch } = scaleOf(scene);
  return shape.type === "circle"
    ? { type: "circle", ...toPixels(shape), radius: shape.radius * pixelsPerInch }
    : { type: "polygon", points: shape.points.map(toPixels).flatMap(({ x, y }) => [x, y]) };
}

/** The fields of the Region that stands for an area. */
export function regionFields(scene: SceneDoc, { id, name, shapes, ...area }: Area): object {
  return { shapes: shapes.map((it) => regionShape(scene, it)), flags: { [SYSTEM_ID]: { area } } };
}
