import { oval, paint, type Brush } from "../drawing/brush.ts";

export const WOOD = "#e7c78a";
export const STEEL = "#dde4ea";

/** A path written as in SVG, and its colour. It may be painted on both hands, or with no edge. */
export type Layer = readonly [path: string, color: string, manner?: "both" | "flat"];

export function both(path: string, color: string): Layer {
  return [path, color, "both"];
}

export function dots(color: string, radius: number, ...places: [x: number, y: number][]): Layer {
  return [places.map(([x, y]) => oval(x, y, radius)).join(""), color, "flat"];
}

export function paintLayers(brush: Brush, layers: readonly Layer[]): void {
  for (const [path, color, manner] of layers) {
    for (const hand of manner === "both" ? [1, -1] : [1]) {
      brush.save();
      brush.scale(hand, 1);
      if (manner === "flat") brush.strokeStyle = "transparent";
      paint(brush, path, color);
      brush.restore();
    }
  }
}
