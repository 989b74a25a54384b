import {
  CALLINGS,
  KNIGHTHOODS,
  LIMITS,
  MISSILES,
  STRUCTURES,
  TRAININGS,
  TRAITS,
  UNIT_KINDS,
} from "../rules/unit/profile.ts";
import { ALTITUDES, FORMATIONS, FORMS, MORALE_STATES, TERRORS } from "../rules/unit/status.ts";
import { arms } from "./arms.ts";
import { adjustments, athletics, picture, spells } from "./nested-values.ts";
import { attacks, base, baseSide, dice, movement, ranges } from "./notation.ts";
import { choice, decimal, inches, listOf, text, whole, yesOrNo } from "./values.ts";

const COUNTING = { min: 1, max: Number.MAX_SAFE_INTEGER };
const FORM_WORDS = { human: "人类,人形", animal: "beast,动物,兽形" };

/** How each column's cells are read, in the order in which an export writes them. */
export const COLUMNS = {
  name: text,
  army: text,
  kind: choice("RosterKind", [...UNIT_KINDS, ...TRAININGS, "cavalry"], {
    unit: "troops,infantry,部队,步兵",
    hero: "heroes",
    knight: "骑士",
    regular: "regular infantry,veterans",
    irregular: "irregular infantry,levy,levies",
  }),
  form: choice("RosterForm", [...FORMS, ...KNIGHTHOODS], {
    ...FORM_WORDS,
    jaguar: "jaguar form,美洲豹形态",
    eagle: "eagle form,bird,雄鹰形态,鹰",
  }),
  figures: whole(LIMITS.figures),
  attack: attacks,
  chargeAttack: dice,
  missileAttack: dice,
  armor: whole(LIMITS.armor),
  hits: whole(LIMITS.hits),
  morale: whole(LIMITS.morale),
  move: movement,
  fly: inches(LIMITS.move),
  range: ranges,
  short: inches(LIMITS.range),
  medium: inches(LIMITS.range),
  long: inches(LIMITS.range),
  weapon: arms,
  missile: choice("Missile", MISSILES, {
    bow: "short bow,long bow,短弓,长弓",
    spear: "javelin,atlatl,spear with caster,矛,标枪",
    crossbow: "light crossbow,heavy crossbow",
    arquebus: "harquebus",
  }),
  points: decimal(LIMITS.points),
  total: decimal({ min: 0, max: LIMITS.points.max * LIMITS.figures.max }),
  training: choice("Training", TRAININGS, {
    regular: "veterans,reg,r",
    irregular: "levy,levies,irreg,irr,i",
  }),
  maztican: yesOrNo,
  traits: listOf(choice("Trait", TRAITS, { cavalry: "mounted" })),
  people: text,
  hates: text,
  knighthood: choice("Knighthood", KNIGHTHOODS),
  asHero: yesOrNo,
  command: inches(LIMITS.command),
  calling: choice("Calling", CALLINGS, { warrior: "fighter,战士" }),
  structure: choice("Structure", STRUCTURES),
  base,
  baseWidth: baseSide,
  baseDepth: baseSide,
  formation: choice("Formation", FORMATIONS, { skirmish: "skirmishers,散兵" }),
  frontage: whole(COUNTING),
  lost: whole({ min: 0, max: LIMITS.figures.max }),
  wounds: whole({ min: 0, max: LIMITS.hits.max }),
  state: choice("MoraleState", MORALE_STATES),
  presentForm: choice("Form", FORMS, FORM_WORDS),
  altitude: choice("Altitude", ALTITUDES),
  burning: yesOrNo,
  faced: listOf(choice("Terror", TERRORS)),
  notes: text,
  spells,
  adjustments,
  athletics,
  art: picture,
  tokenArt: picture,
  format: whole(COUNTING),
};

export type Column = keyof typeof COLUMNS;

export const COLUMN_KEYS = Object.keys(COLUMNS) as Column[];

/** The cells of a row that hold something. */
export type Cells = { [Key in Column]?: ReturnType<(typeof COLUMNS)[Key]> };

/** Columns whose cells are kept to the letter, a lone dash included. */
export const TEXT_COLUMNS: ReadonlySet<Column> = new Set(["name", "people", "hates", "notes"]);

/** Columns whose cells can be of any length. */
export const FREE_COLUMNS: ReadonlySet<Column> = new Set([
  "people",
  "hates",
  "notes",
  "spells",
  "adjustments",
  "athletics",
  "art",
  "tokenArt",
]);

/** Columns of set words, where other words are read for clues and then kept as notes. */
export const WORD_COLUMNS: ReadonlySet<Column> = new Set(["kind", "traits", "weapon", "missile"]);

/** What an export means by an empty cell. In a typed row, an empty cell says nothing. */
export const EMPTY_CELLS: Cells = {
  chargeAttack: "",
  missileAttack: "",
  fly: 0,
  short: 0,
  medium: 0,
  long: 0,
  traits: [],
  people: "",
  hates: "",
  asHero: false,
  command: 0,
  lost: 0,
  wounds: 0,
  state: "good",
  presentForm: "human",
  altitude: "landed",
  burning: false,
  faced: [],
  notes: "",
  spells: [],
  adjustments: [],
};
