export interface Sowing {
  glyphs: string[];
  gap: number;
  size: [least: number, most: number];
  /** The most that a glyph is turned, in degrees. */
  turn: number;
}

/** How a kind of ground is painted. */
export interface Look {
  /** Where pieces overlap, the higher layer shows. */
  layer: number;
  fill: string;
  /** An inch square, laid over the fill along the piece's length. */
  tile?: string;
  /** Bands inside the outline, the widest first: a colour, how far in it reaches, and any dashes. */
  bands: [colour: string, inches: number, dashes?: string][];
  /** How far the glyphs keep from the outline. */
  margin?: number;
  sown?: Sowing[];
  /** The length of its shadow. */
  shadow?: number;
  /** The outline's colour, if it is not ink. */
  edge?: string;
}

function joints(path: string, colour: string, width: number = 0.03): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

const COURSES = "M0 0H1M0 .5H1M0 1H1M.25 0V.5M.5 .5V1M1 .5V1M0 .5V1";
const PLANKS = "M.125 0V1M.375 0V1M.625 0V1M.875 0V1";

export const LOOKS = {
  lightForest: {
    layer: 5,
    fill: "#bcc788",
    bands: [["#a9b977", 0.25]],
    margin: 0.5,
    sown: [
      { glyphs: ["tuft"], gap: 0.9, size: [0.18, 0.26], turn: 10 },
      { glyphs: ["tree", "tree", "palm"], gap: 1.3, size: [0.42, 0.62], turn: 180 },
    ],
  },
  denseForest: {
    layer: 5,
    fill: "#2c5a3c",
    bands: [["#5c8a52", 0.3]],
    margin: 0.5,
    sown: [
      { glyphs: ["ceiba"], gap: 0.95, size: [0.5, 0.62], turn: 180 },
      { glyphs: ["ceiba", "bloom", "palm", "bloom"], gap: 1.35, size: [0.52, 0.72], turn: 180 },
    ],
  },
  rough: {
    layer: 5,
    fill: "#d3c09a",
    bands: [["#c4af86", 0.2]],
    margin: 0.35,
    sown: [
      { glyphs: ["rock"], gap: 0.7, size: [0.07, 0.13], turn: 40 },
      { glyphs: ["rock", "rock", "agave"], gap: 1.15, size: [0.24, 0.42], turn: 20 },
    ],
  },
  swamp: {
    layer: 1,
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
    layer: 4,
    shadow: 0.12,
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
    layer: 2,
    fill: "#2f8d9b",
    bands: [
      ["#45a1a9", 0.85],
      ["#6fbcb8", 0.42],
      ["#e3f3ea", 0.14],
    ],
    margin: 0.75,
    sown: [{ glyphs: ["wave"], gap: 1.45, size: [0.34, 0.48], turn: 8 }],
  },
  ford: {
    layer: 3,
    fill: "#9bd0c2",
    bands: [["#c5dfc0", 0.14]],
    edge: "#e3f3ea",
    margin: 0.25,
    sown: [
      { glyphs: ["ripple"], gap: 0.9, size: [0.22, 0.3], turn: 6 },
      { glyphs: ["rock"], gap: 0.8, size: [0.1, 0.2], turn: 40 },
    ],
  },
  road: {
    layer: 6,
    fill: "#f1e4bf",
    bands: [
      ["#cdb583", 0.4, ".5 .25"],
      ["#f1e4bf", 0.35],
      ["#dcc795", 0.1],
    ],
    edge: "#a3854f",
    margin: 0.2,
    sown: [{ glyphs: ["pebble"], gap: 0.65, size: [0.03, 0.07], turn: 90 }],
  },
  paving: {
    layer: 0,
    fill: "#f1e7cb",
    tile: `<path d="M.5 .5H1V1H.5Z" fill="#8d6a2f" opacity=".08"/>${joints(COURSES, "#cdb98c")}`,
    bands: [["#b49763", 0.25]],
    edge: "#b49763",
  },
  terrace: {
    layer: 4,
    fill: "#e9dcbd",
    tile: joints(COURSES, "#cdb98c"),
    bands: [
      ["#8a7550", 0.63],
      ["#d8c7a0", 0.6],
      ["#8a7550", 0.43],
      ["#b4491c", 0.4],
      ["#f7eed8", 0.4, ".16 .16"],
      ["#b4491c", 0.3],
      ["#8a7550", 0.21],
      ["#c0ac82", 0.18],
    ],
    shadow: 0.22,
  },
  lowWall: {
    layer: 7,
    fill: "#c6b99f",
    tile: joints(
      "M0 0H1M0 .25H1M0 .5H1M0 .75H1M0 1H1M.2 0v.25M.7 0v.25M.45 .25v.25M.95 .25v.25M.1 .5v.25M.6 .5v.25M.35 .75v.25M.85 .75v.25",
      "#7d6f58",
    ),
    bands: [["#e2d7bf", 0.06]],
    shadow: 0.1,
  },
  rampart: {
    layer: 7,
    fill: "#d9cbab",
    tile: joints(COURSES, "#a8966f"),
    bands: [
      ["#5f5138", 0.31],
      ["#8f7d5a", 0.28],
      ["#f3ead2", 0.28, ".4 .25"],
    ],
    shadow: 0.28,
  },
  bridge: {
    layer: 8,
    fill: "#c39a5e",
    tile: joints(PLANKS, "#7a5630"),
    bands: [["#7a5630", 0.12]],
    shadow: 0.16,
  },
  gate: {
    layer: 8,
    fill: "#8a5a2e",
    tile: joints(PLANKS, "#4a2f16") + joints("M0 .5H1", "#d9a227", 0.08),
    bands: [["#a12a1c", 0.14]],
  },
  breach: {
    layer: 8,
    fill: "#b8a685",
    bands: [],
    edge: "#8f7d5a",
    margin: 0.12,
    sown: [
      { glyphs: ["pebble"], gap: 0.3, size: [0.05, 0.1], turn: 90 },
      { glyphs: ["rock"], gap: 0.5, size: [0.12, 0.28], turn: 180 },
    ],
  },
} satisfies Record<string, Look>;

export type LookId = keyof typeof LOOKS;
