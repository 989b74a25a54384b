import type { Terrain } from "../../../module/rules/battle/state.ts";
import type { Point } from "../../../module/rules/geometry/point.ts";
import { INK, pathThrough, scatter, stamp, type Chance } from "./brush.ts";

interface Sowing {
  glyphs: string[];
  gap: number;
  size: [least: number, most: number];
  /** The most that a glyph is turned, in degrees. */
  turn: number;
}

interface Wash {
  fill: string;
  /** Bands inside the outline, the widest first: a colour, and how far in it reaches. */
  bands: [colour: string, inches: number][];
  /** How far the glyphs keep from the outline. */
  margin: number;
  sown: Sowing[];
}

const WASHES: Record<Terrain, Wash> = {
  lightForest: {
    fill: "#bcc788",
    bands: [["#a9b977", 0.25]],
    margin: 0.5,
    sown: [
      { glyphs: ["tuft"], gap: 0.9, size: [0.18, 0.26], turn: 10 },
      { glyphs: ["tree", "tree", "palm"], gap: 1.3, size: [0.42, 0.62], turn: 180 },
    ],
  },
  denseForest: {
    fill: "#2c5a3c",
    bands: [["#5c8a52", 0.3]],
    margin: 0.5,
    sown: [
      { glyphs: ["ceiba"], gap: 0.95, size: [0.5, 0.62], turn: 180 },
      { glyphs: ["ceiba", "bloom", "palm", "bloom"], gap: 1.35, size: [0.52, 0.72], turn: 180 },
    ],
  },
  rough: {
    fill: "#d3c09a",
    bands: [["#c4af86", 0.2]],
    margin: 0.35,
    sown: [
      { glyphs: ["rock"], gap: 0.7, size: [0.07, 0.13], turn: 40 },
      { glyphs: ["rock", "rock", "agave"], gap: 1.15, size: [0.24, 0.42], turn: 20 },
    ],
  },
  swamp: {
    fill: "#a3c4ab",
    bands: [
      ["#adc49c", 0.5],
      ["#9fb37f", 0.22],
    ],
    margin: 0.5,
    sown: [
      { glyphs: ["lily"], gap: 1.7, size: [0.12, 0.19], turn: 180 },
      { glyphs: ["reed"], gap: 1.05, size: [0.36, 0.5], turn: 6 },
    ],
  },
  hill: {
    fill: "#ecd9a0",
    bands: [
      ["#a8843f", 1.33],
      ["#e0c685", 1.3],
      ["#a8843f", 0.83],
      ["#d3b26d", 0.8],
      ["#a8843f", 0.38],
      ["#c29d58", 0.35],
    ],
    margin: 1.65,
    sown: [{ glyphs: ["scale"], gap: 0.8, size: [0.26, 0.26], turn: 0 }],
  },
  deepWater: {
    fill: "#2f8d9b",
    bands: [
      ["#45a1a9", 0.85],
      ["#6fbcb8", 0.42],
      ["#e3f3ea", 0.14],
    ],
    margin: 0.75,
    sown: [{ glyphs: ["wave"], gap: 1.45, size: [0.34, 0.48], turn: 8 }],
  },
};

function sow(ring: readonly Point[], sowing: Sowing, margin: number, chance: Chance): string[] {
  const { glyphs, gap, size, turn } = sowing;
  return scatter(ring, gap, margin, chance).map((point) => {
    const glyph = glyphs[Math.floor(chance(0, glyphs.length - 0.01))];
    return stamp(glyph, point, chance(...size), chance(-turn, turn));
  });
}

/** Paints a piece of terrain. The ink line is the very outline that the rules use. */
export function paintTerrain(
  id: string,
  terrain: Terrain,
  ring: readonly Point[],
  chance: Chance,
): string {
  const { fill, bands, margin, sown } = WASHES[terrain];
  const band = ([colour, inches]: Wash["bands"][number]): string =>
    `<use href="#${id}" fill="none" stroke="${colour}" stroke-width="${2 * inches}"/>`;
  return [
    `<clipPath id="${id}-inside"><path id="${id}" d="${pathThrough(ring)}Z"/></clipPath>`,
    `<use href="#${id}" fill="${fill}" stroke="#7a5f33" stroke-opacity=".13" stroke-width=".36"/>`,
    `<g clip-path="url(#${id}-inside)" stroke-linejoin="round">${bands.map(band).join("")}</g>`,
    `<use href="#${id}" fill="none" stroke="${INK}" stroke-width=".05"/>`,
    ...sown.flatMap((sowing) => sow(ring, sowing, margin, chance)),
  ].join("\n");
}
