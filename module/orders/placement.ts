import { normalFacing, type Point } from "../rules/geometry/point.ts";
import type { Placement } from "../rules/geometry/rect.ts";
import { layoutOf } from "../rules/unit/footprint.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { SYSTEM_ID } from "../system.ts";
import { storedValue } from "./documents.ts";
import { scaleOf, type Scale } from "./scale.ts";

interface TokenPlacement extends Point {
  width: number;
  height: number;
  rotation: number;
  /** A token's corner is in whole pixels, so the exact centre is kept beside it. */
  flags: Record<typeof SYSTEM_ID, { centre: Point }>;
}

/** Foundry keeps a token's centre on the map, though a unit may have fled past its edge. */
function onMap({ table, toPixels }: Scale, { x, y }: Point): Point {
  const [from, to] = [toPixels({ x: 0, y: 0 }), toPixels({ x: table.width, y: table.depth })];
  return {
    x: Math.min(Math.max(x, from.x + 1), to.x - 1),
    y: Math.min(Math.max(y, from.y + 1), to.y - 1),
  };
}

/** In pixels. A space counts as a square even among hexagons, where Foundry's own centre differs. */
export function middleOf(
  { x, y, width, height }: Pick<TokenPlacement, "x" | "y" | "width" | "height">,
  { grid: { size } }: SceneDoc,
): Point {
  return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
}

/** Where a token stands. The exact centre counts only while the token is still at it. */
export function placementOf(token: TokenDoc, scale: Scale): Placement {
  const middle = middleOf(token._source, token.parent!);
  const exact = storedValue<Point | null>(token, `flags.${SYSTEM_ID}.centre`);
  const shown = exact && onMap(scale, exact);
  const agrees =
    shown && Math.abs(shown.x - middle.x) < 0.51 && Math.abs(shown.y - middle.y) < 0.51;
  return {
    ...scale.toInches(agrees ? exact : middle),
    facing: normalFacing(token._source.rotation),
  };
}

/** The fields of a token that stands where a unit does, and is as large as its footprint. */
export function tokenPlacement(scene: SceneDoc, unit: Unit): TokenPlacement {
  const scale = scaleOf(scene);
  const { size } = scene.grid;
  // V13 keeps a token's size in halves of a grid space.
  const inSpaces = (inches: number): number =>
    Math.max(1, Math.round((inches / scale.squareInches) * 2)) / 2;
  const layout = layoutOf(unit);
  const [width, height] = [inSpaces(layout.width), inSpaces(layout.depth)];
  const centre = scale.toPixels(unit);
  const shown = onMap(scale, centre);
  return {
    x: Math.round(shown.x - (width * size) / 2),
    y: Math.round(shown.y - (height * size) / 2),
    width,
    height,
    rotation: normalFacing(unit.facing),
    flags: { [SYSTEM_ID]: { centre } },
  };
}
