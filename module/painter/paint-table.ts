import type { Point } from "../rules/geometry/point.ts";
import { rect, rectContains, type Size } from "../rules/geometry/rect.ts";
import { pointOf, smoothLine } from "../scenario/outline.ts";
import type { Scenario } from "../scenario/schema.ts";
import { seededChance, short, stamp } from "./brush.ts";
import { GLYPHS } from "./glyphs.ts";
import { scatter, spreadOf, type Bounds } from "./scatter.ts";
import { paintMaizeField, paintPaper, paintRoad } from "./scenery.ts";

export type Scenery = Partial<Scenario["scenery"]>;

const PLANT_GAP = 1.5;

/** The part of a painting that lies in `frame`, as an SVG picture. It has no filters. */
export function pictureOf(paint: string, frame: Bounds, pixelsPerInch: number): string {
  const { x, y, width, depth } = frame;
  const pixels = (inches: number): number => Math.ceil(inches * pixelsPerInch);
  const glyphs = Object.entries(GLYPHS)
    .filter(([name]) => paint.includes(`"#${name}"`))
    .map(([name, drawing]) => `<g id="${name}">${drawing}</g>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${[x, y, width, depth].map(short).join(" ")}"
    width="${pixels(width)}" height="${pixels(depth)}" preserveAspectRatio="none">
    <defs>${glyphs.join("\n")}</defs>${paint}</svg>`;
}

/** An address at which a browser shows a picture. */
export function svgAddress(picture: string): string {
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

/** The open ground under the terrain: paper, plants and a scenario's scenery. */
export function paintOpenGround(
  table: Size,
  { roads = [], fields = [], compass }: Scenery,
): string {
  const chance = seededChance(Math.round(table.width * table.depth));
  const plots = fields.map(({ at, size, facing }) =>
    rect({ ...pointOf(at), facing }, { width: size[0], depth: size[1] }),
  );
  const isWild = (point: Point): boolean => plots.every((plot) => !rectContains(plot, point, 0.6));
  const box = { x: 0, y: 0, ...table };
  const plants = scatter(box, PLANT_GAP * spreadOf(box, PLANT_GAP), chance)
    .filter((point) => chance(0, 1) < 0.55 && isWild(point))
    .map((point) => stamp(chance(0, 1) < 0.1 ? "agave" : "tuft", point, chance(0.16, 0.3)));
  return [
    paintPaper(table, chance),
    `<g opacity=".7">${plants.join("")}</g>`,
    ...plots.map(paintMaizeField),
    ...roads.map(smoothLine).map(paintRoad),
    compass ? stamp("sun", pointOf(compass), 1.4) : "",
  ].join("\n");
}
