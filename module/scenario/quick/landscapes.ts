import type { Terrain } from "../../rules/battle/state.ts";

/** What lies in the middle of the table, to be fought over. */
export type Centre = "plaza" | "hill" | "pyramid" | "bridge";

export interface Feature {
  terrain: Terrain;
  /** Pieces in each half of a table of 48″ by 36″. */
  count: number;
  /** In inches. */
  radius: [least: number, most: number];
}

export const LANDSCAPES = {
  plain: {
    centre: "plaza",
    features: [
      { terrain: "hill", count: 1, radius: [3.5, 5] },
      { terrain: "lightForest", count: 1, radius: [3, 4.5] },
      { terrain: "rough", count: 1, radius: [2, 3] },
    ],
  },
  hills: {
    centre: "hill",
    features: [
      { terrain: "hill", count: 2, radius: [3.5, 5.5] },
      { terrain: "rough", count: 2, radius: [2, 3.5] },
      { terrain: "lightForest", count: 1, radius: [2.5, 3.5] },
    ],
  },
  jungle: {
    centre: "plaza",
    features: [
      { terrain: "denseForest", count: 2, radius: [3.5, 5] },
      { terrain: "lightForest", count: 3, radius: [2.5, 4.5] },
      { terrain: "swamp", count: 1, radius: [2, 3] },
    ],
  },
  marsh: {
    centre: "hill",
    features: [
      { terrain: "deepWater", count: 1, radius: [2.5, 3.5] },
      { terrain: "swamp", count: 3, radius: [3, 4.5] },
      { terrain: "lightForest", count: 1, radius: [2.5, 3.5] },
    ],
  },
  river: {
    centre: "bridge",
    features: [
      { terrain: "lightForest", count: 2, radius: [2.5, 4] },
      { terrain: "hill", count: 1, radius: [3, 4] },
    ],
  },
  ruins: {
    centre: "pyramid",
    features: [
      { terrain: "lowWall", count: 2, radius: [2.5, 4] },
      { terrain: "rough", count: 2, radius: [2, 3] },
      { terrain: "denseForest", count: 1, radius: [3, 4] },
    ],
  },
} satisfies Record<string, { centre: Centre; features: Feature[] }>;

export type Landscape = keyof typeof LANDSCAPES;
