import type { Point } from "../../../module/rules/geometry/point.ts";
import { corners, rect, rectContains } from "../../../module/rules/geometry/rect.ts";
import { distanceToShape } from "../../../module/rules/geometry/shape.ts";
import { tableOf } from "../../../module/scenario/opening.ts";
import { outlineOf, pointOf, smoothLine } from "../../../module/scenario/outline.ts";
import { PIXELS_PER_INCH, type ScenarioSource } from "../scenario-source.ts";
import { scatter, seededChance, stamp } from "./brush.ts";
import { GLYPHS } from "./glyphs.ts";
import * as scenery from "./scenery.ts";
import { paintTerrain } from "./terrain.ts";

/** A scenario's map as SVG, painted from the same outlines as its Regions. It has no filters. */
export function paintMap(source: ScenarioSource): string {
  const { width, depth } = source.table;
  const chance = seededChance(width * depth);
  const ground = Object.entries(source.ground)
    .filter(([, { terrain, hold, zone }]) => terrain || hold || !zone)
    .map(([key, piece]) => {
      return { key, ...piece, ring: outlineOf(piece.outline) };
    });
  const roads = source.scenery.roads.map(smoothLine);
  const fields = source.scenery.fields.map(({ at, size, facing }) =>
    rect({ ...pointOf(at), facing }, { width: size[0], depth: size[1] }),
  );
  const isOpen = (point: Point): boolean =>
    ground.every(({ ring }) => distanceToShape({ type: "polygon", points: ring }, point) > 0.5) &&
    fields.every((field) => !rectContains(field, point, 0.6));
  const plants = scatter(corners(rect(tableOf(source), source.table)), 1.5, 1, chance)
    .filter((point) => chance(0, 1) < 0.55 && isOpen(point))
    .map((point) => stamp(chance(0, 1) < 0.1 ? "agave" : "tuft", point, chance(0.16, 0.3)));

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${depth}"`,
    `  width="${width * PIXELS_PER_INCH}" height="${depth * PIXELS_PER_INCH}">`,
    "<defs>",
    ...Object.entries(GLYPHS).map(([name, drawing]) => `<g id="${name}">${drawing}</g>`),
    scenery.PAVING,
    "</defs>",
    scenery.paintPaper(source.table, chance),
    `<g opacity=".7">${plants.join("")}</g>`,
    ...fields.map(scenery.paintMaizeField),
    ...roads.map(scenery.paintRoad),
    ...ground.map(({ key, terrain, ring }) =>
      terrain ? paintTerrain(`ground-${key}`, terrain, ring, chance) : scenery.paintPaving(ring),
    ),
    source.scenery.compass ? stamp("sun", pointOf(source.scenery.compass), 1.4) : "",
    scenery.paintBorder(source.table),
    "</svg>",
  ].join("\n");
}
