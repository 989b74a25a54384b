import type { Size } from "../geometry/rect.ts";
import type { Spell } from "../magic/spell.ts";

export const UNIT_KINDS = ["unit", "knight", "hero", "building"] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

export const TRAININGS = ["regular", "irregular"] as const;
export type Training = (typeof TRAININGS)[number];

export const WEAPONS = [
  "maca",
  "club",
  "spear",
  "pike",
  "polearm",
  "sword",
  "lance",
  "natural",
  "other",
] as const;
export type Weapon = (typeof WEAPONS)[number];

export const MISSILES = [
  "none",
  "bow",
  "sling",
  "spear",
  "crossbow",
  "arquebus",
  "siege",
  "other",
] as const;
export type Missile = (typeof MISSILES)[number];

export const TRAITS = ["cavalry", "undead", "chaotic", "largeShields"] as const;
export type Trait = (typeof TRAITS)[number];

export const KNIGHTHOODS = ["jaguar", "eagle"] as const;
export type Knighthood = (typeof KNIGHTHOODS)[number];

export const CALLINGS = [
  "warrior",
  "priest",
  "plumaweaver",
  "hishnashaper",
  "wizard",
  "cleric",
] as const;
export type Calling = (typeof CALLINGS)[number];

export const STRUCTURES = [
  "door",
  "thatchWall",
  "adobeWall",
  "hut",
  "adobeHouse",
  "temple",
] as const;
export type Structure = (typeof STRUCTURES)[number];

export interface Ranges {
  short: number;
  medium: number;
  long: number;
}

/** unit.roster. Dice are written as `parseAttackDice` reads them; empty text means none. */
export interface RosterLine {
  attack: string;
  chargeAttack: string;
  missileAttack: string;
  missile: Missile;
  range: Ranges;
  weapon: Weapon;
  armor: number;
  morale: number;
  move: number;
  /** MV in flight; 0 for those who cannot fly. */
  fly: number;
}

/** What a roster says of a unit, knight, hero or building. No battle changes it. */
export interface Profile {
  kind: UnitKind;
  /** At full strength; 1 for a hero or a building. */
  figures: number;
  /** Per figure. */
  hits: number;
  /** Per figure. */
  points: number;
  /** One figure's base, or a building's ground plan, in inches. */
  base: Size;
  line: RosterLine;
  maztican: boolean;
  training: Training;
  traits: readonly Trait[];
  /** What these troops are, and whom they hate: words parted by commas (charge.discipline). */
  people: string;
  hates: string;
  /** Knights only. */
  knighthood: Knighthood | null;
  /** Knights only: the roster line of the animal form. */
  animal: RosterLine | null;
  /** Knights only: one knight who takes the field as a hero (knight.roles). */
  asHero: boolean;
  /** Heroes only: the command diameter in inches; 0 for one who commands nobody. */
  command: number;
  calling: Calling;
  spells: readonly Spell[];
  /** Buildings only. */
  structure: Structure | null;
}

export const BLANK_LINE: RosterLine = {
  attack: "6",
  chargeAttack: "",
  missileAttack: "",
  missile: "none",
  range: { short: 0, medium: 0, long: 0 },
  weapon: "other",
  armor: 9,
  morale: 11,
  move: 12,
  fly: 0,
};

export const BLANK_PROFILE: Profile = {
  kind: "unit",
  figures: 24,
  hits: 1,
  points: 0,
  base: { width: 1, depth: 1 },
  line: BLANK_LINE,
  maztican: true,
  training: "regular",
  traits: [],
  people: "",
  hates: "",
  knighthood: null,
  animal: null,
  asHero: false,
  command: 0,
  calling: "warrior",
  spells: [],
  structure: null,
};

/** The least and the most that a sheet or a spreadsheet may give each number. */
export const LIMITS = {
  figures: { min: 1, max: 500 },
  hits: { min: 1, max: 999 },
  points: { min: 0, max: 9999 },
  base: { min: 0.25, max: 48 },
  armor: { min: 0, max: 12 },
  morale: { min: 2, max: 20 },
  move: { min: 0, max: 99 },
  range: { min: 0, max: 99 },
  command: { min: 0, max: 99 },
} as const;

/** building.hits and building.fire. Walls and doors have no inside. */
export const STRUCTURE_FACTS: Record<Structure, { hits: number; burns: boolean; roofed: boolean }> =
  {
    door: { hits: 1, burns: true, roofed: false },
    thatchWall: { hits: 5, burns: true, roofed: false },
    adobeWall: { hits: 10, burns: false, roofed: false },
    hut: { hits: 12, burns: true, roofed: true },
    adobeHouse: { hits: 22, burns: false, roofed: true },
    temple: { hits: 30, burns: false, roofed: true },
  };

export function isHero(profile: Profile): boolean {
  return profile.kind === "hero" || profile.asHero;
}

/** Figures in ranks: neither a hero nor a building. */
export function isTroop(profile: Profile): boolean {
  return profile.kind !== "building" && !isHero(profile);
}

export function isAscending({ short, medium, long }: Ranges): boolean {
  return short <= medium && medium <= long;
}
