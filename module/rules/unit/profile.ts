import type { AbilityItem } from "../ability/effect.ts";
import {
  blanksOf,
  choice,
  decimal,
  dice,
  flag,
  group,
  inches,
  list,
  nullable,
  sparse,
  text,
  whole,
  type Field,
  type Fields,
  type Values,
} from "../fields/field.ts";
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
  "rogue",
  "monster",
] as const;
export type Calling = (typeof CALLINGS)[number];

/** How its figures are drawn. `bodyOf` makes the automatic choice. */
export const BODIES = [
  "auto",
  "picture",
  "warrior",
  "soldier",
  "elf",
  "dwarf",
  "halfling",
  "goblin",
  "orc",
  "lizardMan",
  "ogre",
  "troll",
  "giant",
  "jagre",
  "skeleton",
  "zombie",
  "spirit",
  "hound",
  "jaguar",
  "beast",
  "eagle",
  "dragon",
  "serpent",
  "reptile",
  "insect",
  "spider",
  "tree",
  "blob",
  "boat",
  "catapult",
  "ballista",
] as const;
export type Body = (typeof BODIES)[number];

export const STRUCTURES = [
  "door",
  "thatchWall",
  "adobeWall",
  "hut",
  "adobeHouse",
  "temple",
] as const;
export type Structure = (typeof STRUCTURES)[number];

/** Windows and orders that ask for one of these numbers share its limits. */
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
  charisma: { min: -4, max: 6 },
} as const;

const band = sparse(inches(0, LIMITS.range));
export const RANGE_FIELDS = { short: band, medium: band, long: band };
export interface Ranges extends Values<typeof RANGE_FIELDS> {}

/** unit.roster */
export const LINE_FIELDS = {
  attack: dice("6"),
  chargeAttack: dice(),
  missileAttack: dice(),
  missile: choice(MISSILES, "Missile"),
  range: group(RANGE_FIELDS),
  /** machine.crews: nothing nearer can be shot at. */
  leastRange: sparse(inches(0, LIMITS.range)),
  /** The turns that it spends loading after a shot. */
  reload: sparse(whole(0, { min: 0, max: 9 })),
  /** The hands that work each figure, if that is a war machine. */
  crew: sparse(whole(0, { min: 0, max: 99 })),
  /** missile.indirect: it can shoot over what hides a target, as any bow can. */
  indirect: sparse(flag),
  weapon: choice(WEAPONS, "Weapon", "other"),
  armor: whole(9, LIMITS.armor),
  morale: whole(11, LIMITS.morale),
  move: inches(12, LIMITS.move),
  /** MV in flight; 0 for those who cannot fly. */
  fly: sparse(inches(0, LIMITS.move)),
};
export interface RosterLine extends Values<typeof LINE_FIELDS> {}

/** A field that only some kinds of unit store. For the others it is blank. */
function only<Value>(kinds: UnitKind[], field: Field<Value>): Field<Value> {
  return Object.assign({ kinds }, field);
}

const FIGHTERS: UnitKind[] = ["unit", "knight", "hero"];

export const PROFILE_FIELDS = {
  /** At full strength; 1 for a hero or a building. */
  figures: only(["unit", "knight"], whole(24, LIMITS.figures)),
  /** Per figure. */
  hits: whole(1, LIMITS.hits),
  /** Per figure. */
  points: decimal(0, LIMITS.points),
  /** One figure's base, or a building's ground plan. */
  base: group({ width: inches(1, LIMITS.base), depth: inches(1, LIMITS.base) }),
  line: only(FIGHTERS, group(LINE_FIELDS)),
  training: only(["unit", "knight"], choice(TRAININGS, "Training")),
  maztican: only(FIGHTERS, { ...flag, blank: true as boolean }),
  traits: only(FIGHTERS, list(choice(TRAITS, "Trait"))),
  /** What these troops are, and whom they hate: words parted by commas (charge.discipline). */
  people: only(FIGHTERS, text),
  hates: only(FIGHTERS, text),
  knighthood: only(["knight"], nullable(choice(KNIGHTHOODS, "Knighthood"))),
  /** The roster line of the animal form. */
  animal: only(["knight"], nullable(group(LINE_FIELDS))),
  /** One knight who takes the field as a hero (knight.roles). */
  asHero: only(["knight"], sparse(flag)),
  /** A hero's command diameter; 0 for one who commands nobody. */
  command: only(["knight", "hero"], sparse(inches(0, LIMITS.command))),
  /** What a commander adds to the ML of those under command, beyond the usual bonus. */
  charisma: only(["knight", "hero"], sparse(whole(0, LIMITS.charisma))),
  body: only(FIGHTERS, sparse(choice(BODIES, "Body"))),
  calling: only(["hero"], choice(CALLINGS, "Calling")),
  structure: only(["building"], nullable(choice(STRUCTURES, "Structure"))),
};

/** What a roster says of a unit, knight, hero or building. No battle changes it. */
export interface Profile extends Values<typeof PROFILE_FIELDS> {
  kind: UnitKind;
  spells: readonly Spell[];
  abilities: readonly AbilityItem[];
}

export const BLANK_LINE: RosterLine = blanksOf(LINE_FIELDS);
export const BUILDING_LINE: RosterLine = { ...BLANK_LINE, attack: "", move: 0 };

export const BLANK_PROFILE: Profile = {
  kind: "unit",
  ...blanksOf(PROFILE_FIELDS),
  spells: [],
  abilities: [],
};

/** The fields of a profile that this kind of unit stores. */
export function profileFields(kind: UnitKind): Fields {
  const entries = Object.entries<Field & { kinds?: UnitKind[] }>(PROFILE_FIELDS);
  return Object.fromEntries(entries.filter(([, { kinds }]) => kinds?.includes(kind) ?? true));
}

/** What its kind settles of a profile. knight.roles: only a knight who is a hero commands. */
export function impliedFields({
  kind,
  asHero,
}: Pick<Profile, "kind" | "asHero">): Partial<Pick<Profile, "figures" | "line" | "command">> {
  if (kind === "building") return { figures: 1, line: BUILDING_LINE };
  if (kind === "hero" || asHero) return { figures: 1 };
  return kind === "knight" ? { command: 0 } : {};
}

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
