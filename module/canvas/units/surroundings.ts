import { Memo } from "../../orders/memo.ts";
import { scaleOf } from "../../orders/scale.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { FAR_INCH } from "../drawing/dots.ts";
import type { Layers } from "../layers.ts";

/** The edges move in steps of this many inches, so that most frames of a pan change nothing. */
const STEP = 12;

/** The part of the table that is in the window or just outside it. Nothing else need be drawn. */
export interface Surroundings {
  /** Whether anything within `radius` inches of a place is. */
  holds(place: Point, radius?: number): boolean;
  /** The camera is so far off that units are plain blocks, with no labels. */
  isFar: boolean;
}

const kept = new Memo<Layers, Surroundings>();

/** The same object until the camera has moved enough to matter. */
export function surroundingsOf(layers: Layers): Surroundings {
  const { toInches, pixelsPerInch } = scaleOf(layers.scene);
  const { pivot, scale } = canvas!.stage!;
  const [middle, inch] = [toInches(pivot), scale.x * pixelsPerInch];
  const span = (centre: number, pixels: number): number[] => [
    STEP * (Math.floor((centre - pixels / inch / 2) / STEP) - 1),
    STEP * (Math.ceil((centre + pixels / inch / 2) / STEP) + 1),
  ];
  const [[west, east], [north, south]] = [span(middle.x, innerWidth), span(middle.y, innerHeight)];
  const isFar = inch < FAR_INCH;
  return kept.get(layers, [west, east, north, south, isFar], () => ({
    holds: ({ x, y }, radius = 0) =>
      x + radius > west && x - radius < east && y + radius > north && y - radius < south,
    isFar,
  }));
}
