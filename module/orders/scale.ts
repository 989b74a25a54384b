import type { BattleState } from "../rules/battle/state.ts";
import type { Point } from "../rules/geometry/point.ts";
import type { SceneDoc } from "./documents.ts";

export interface Scale {
  pixelsPerInch: number;
  table: BattleState["table"];
  toInches(pixels: Point): Point;
  toPixels(inches: Point): Point;
}

/** Inches count from the corner of the scene's map, whichever scene is being viewed. */
export function scaleOf(scene: SceneDoc): Scale {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const pixelsPerInch = scene.grid.size / scene.grid.distance;
  const [width, depth] = [sceneWidth / pixelsPerInch, sceneHeight / pixelsPerInch];
  return {
    pixelsPerInch,
    table: { x: width / 2, y: depth / 2, facing: 0, width, depth },
    toInches: ({ x, y }) => ({ x: (x - sceneX) / pixelsPerInch, y: (y - sceneY) / pixelsPerInch }),
    toPixels: ({ x, y }) => ({ x: sceneX + x * pixelsPerInch, y: sceneY + y * pixelsPerInch }),
  };
}
