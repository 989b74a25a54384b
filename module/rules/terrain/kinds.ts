import type { Amount } from "../ability/ability.ts";
import type { Ground, Terrain } from "../battle/state.ts";
import { blanksOf, choice, decimal, text, whole, type Values } from "../fields/field.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";

export const COVERS = ["none", "light", "heavy"] as const;
export type Cover = (typeof COVERS)[number];

/** terrain.effects: all that the rules know of a terrain. The blanks are open ground. */
export const KIND_FIELDS = {
  /** A GM's own kind has a name. */
  name: text,
  /** MV for each inch. */
  cost: decimal(1, { min: 1, max: 10 }),
  /** MV for getting onto it: for each level gained, and at least once. */
  climb: decimal(0, { min: 0, max: 24 }),
  /** In levels above the table. */
  height: whole(0, { min: 0, max: 20 }),
  cover: choice(COVERS, "Cover"),
  /** Who has its cover. A wall's counts in melee too, but only against the other side of it. */
  shelters: choice(["within", "behind"], "TerrainKind.shelters"),
  /** Added to the AR of those who fight a melee on it. */
  armor: whole(0, { min: -5, max: 5 }),
  /** Apart from its height. One that screens can be seen into for `forestSight` inches. */
  sight: choice(["clear", "screens", "blocks"], "TerrainKind.sight"),
  charge: choice(["allowed", "stopped"], "TerrainKind.charge"),
  /** No swamp can be summoned on wet ground. */
  footing: choice(["dry", "wet"], "TerrainKind.footing"),
  /** Who can go onto it. An ability that gives a unit its own cost for it opens it too. */
  crossing: choice(["all", "foot", "ladders", "a", "b", "none"], "TerrainKind.crossing"),
  /**
   * Whether it takes the place of the terrain beneath it. `through` also levels a rampart, and so
   * does `gateway`, where a building lets its own side by.
   */
  laid: choice(["no", "over", "through", "gateway"], "TerrainKind.laid"),
  /** A tint for its paint, as `#rrggbb`. */
  color: text,
};

export interface TerrainKind extends Values<typeof KIND_FIELDS> {
  /** What abilities know it by: the built-in terrain, or its own name in lower case. */
  id: string;
  terrain: Terrain;
}

/** How one piece of ground differs from its built-in terrain. */
export type OwnTerrain = Partial<Values<typeof KIND_FIELDS>>;

type BuiltIn = Omit<OwnTerrain, "cost" | "armor"> & { cost?: Amount; armor?: Amount };

const BUILT_IN: Record<Terrain, BuiltIn> = {
  lightForest: { cost: "lightForestCost", cover: "light" },
  denseForest: { cost: "denseForestCost", cover: "heavy", sight: "screens" },
  rough: { cost: "roughCost" },
  swamp: { cost: "swampCost", armor: "swampArmor", charge: "stopped", footing: "wet" },
  hill: { height: 1 },
  deepWater: { crossing: "none", footing: "wet" },
  road: { laid: "over" },
  ford: { laid: "over", cost: "swampCost", armor: "swampArmor", charge: "stopped", footing: "wet" },
  bridge: { laid: "over" },
  lowWall: { climb: 2, cover: "light", shelters: "behind", charge: "stopped" },
  rampart: {
    climb: 2,
    height: 2,
    cover: "heavy",
    shelters: "behind",
    charge: "stopped",
    crossing: "ladders",
  },
  gate: { laid: "gateway" },
  breach: { laid: "through", cost: "roughCost" },
};

export function kindOf(
  rules: HouseRules,
  { terrain, own }: { terrain: Terrain; own?: OwnTerrain },
): TerrainKind {
  const { cost, armor, ...kind } = { ...blanksOf(KIND_FIELDS), ...BUILT_IN[terrain], ...own };
  const number = (amount: Amount): number => (typeof amount === "number" ? amount : rules[amount]);
  const id = kind.name.toLowerCase() || terrain;
  return { id, terrain, cost: number(cost), armor: number(armor), ...kind };
}

/** A Ground's `own`, from a form or a file in which a blank leaves a value as the terrain has it. */
export function ownOf(values: object | null | undefined): Pick<Ground, "own"> {
  const stated = Object.keys(KIND_FIELDS)
    .map((key) => [key, Reflect.get(values ?? {}, key) as unknown])
    .filter(([, value]) => (value ?? "") !== "");
  return stated.length ? { own: Object.fromEntries(stated) } : {};
}
