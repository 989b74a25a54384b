import { charismaBonus } from "../rules/army/classes.ts";
import { ATHLETICS_FIELDS } from "../rules/ball-game/athletics.ts";
import { group, mapFields, text as textField } from "../rules/fields/field.ts";
import type { Fields, Values } from "../rules/fields/field.ts";
import {
  KNIGHTHOODS,
  LIMITS,
  LINE_FIELDS,
  PROFILE_FIELDS,
  RANGE_FIELDS,
  TRAININGS,
  UNIT_KINDS,
} from "../rules/unit/profile.ts";
import { FORMS, STATUS_FIELDS } from "../rules/unit/status.ts";
import { arms } from "./arms.ts";
import { holdsJson, readerOf } from "./field-cells.ts";
import { attacks, base, baseSide, movement, picture, ranges } from "./notation.ts";
import { abilityData, spells } from "./spell-cells.ts";
import { choice, decimal, text, whole, type Reader } from "./values.ts";

const FORM_WORDS = { human: "人类,人形", animal: "beast,动物,兽形" };

/** Other words that people write for the choices of a column. */
const SYNONYMS: Record<string, Record<string, string>> = {
  missile: {
    bow: "short bow,long bow,短弓,长弓",
    spear: "javelin,atlatl,spear with caster,矛,标枪",
    crossbow: "light crossbow,heavy crossbow",
    arquebus: "harquebus",
  },
  training: { regular: "veterans,reg,r", irregular: "levy,levies,irreg,irr,i" },
  traits: { cavalry: "mounted" },
  calling: { warrior: "fighter,战士" },
  formation: { skirmish: "skirmishers,散兵" },
  presentForm: FORM_WORDS,
};

const { range: _range, ...line } = LINE_FIELDS;
const { base: _base, line: _line, animal: _animal, ...profile } = PROFILE_FIELDS;
const { morale: state, form: presentForm, ...status } = STATUS_FIELDS;

/** The fields that have a column each, by that column. */
export const COLUMN_FIELDS = {
  line,
  profile,
  status: { ...status, state, presentForm },
};

const FIELDS = { ...line, ...RANGE_FIELDS, ...profile, ...COLUMN_FIELDS.status, notes: textField };

/** The status's own key for a column: the roster line and the row have a morale and a form too. */
export function statusKey(column: string): keyof typeof STATUS_FIELDS {
  return ({ state: "morale", presentForm: "form" }[column] ?? column) as keyof typeof STATUS_FIELDS;
}

type Readers<Of extends Fields> = { [Key in keyof Of]: Reader<NonNullable<Values<Of>[Key]>> };

const readers = mapFields(FIELDS, (field, key) => readerOf(field, SYNONYMS[key])) as Readers<
  typeof FIELDS
>;

const charismaScore = whole({ min: LIMITS.charisma.max + 1, max: 25 });

/** A roster prints the bonus. A number too large for one is the ability score. */
const charisma: Reader<number> = (cell, context) =>
  Number(cell) > LIMITS.charisma.max
    ? charismaBonus(charismaScore(cell, context))
    : readers.charisma(cell, context);

/** How each column's cells are read. Those that are named here have a notation of their own. */
export const COLUMNS = {
  ...readers,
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
  attack: attacks,
  charisma,
  move: movement,
  range: ranges,
  weapon: arms,
  total: decimal({ min: 0, max: LIMITS.points.max * LIMITS.figures.max }),
  base,
  baseWidth: baseSide,
  baseDepth: baseSide,
  spells,
  abilityData,
  athletics: readerOf(group(ATHLETICS_FIELDS)),
  art: picture,
  tokenArt: picture,
  format: whole({ min: 1, max: Number.MAX_SAFE_INTEGER }),
};

export type Column = keyof typeof COLUMNS;

const FIRST = `name army kind form figures attack chargeAttack missileAttack armor hits morale move
  fly range short medium long weapon missile points total`.split(/\s+/);
const LAST = "notes spells abilityData adjustments athletics art tokenArt format".split(" ");
const MIDDLE = `base baseWidth baseDepth formation frontage lost wounds state presentForm`.split(
  " ",
);

/** In the order in which an export writes them: first as a printed roster has them. */
export const COLUMN_KEYS = [
  ...new Set(
    [...FIRST, ...Object.keys(profile), ...MIDDLE, ...Object.keys(COLUMNS)].filter(
      (key) => !LAST.includes(key),
    ),
  ),
  ...LAST,
] as Column[];

function columnsWhere(test: (field: Fields[string]) => unknown): Column[] {
  return Object.entries(FIELDS).flatMap(([key, field]) => (test(field) ? (key as Column) : []));
}

const TEXTS = columnsWhere(({ type }) => type === "text");

/** The cells of a row that hold something. */
export type Cells = { [Key in Column]?: ReturnType<(typeof COLUMNS)[Key]> };

/** Columns whose cells are kept to the letter, a lone dash included. */
export const TEXT_COLUMNS: ReadonlySet<Column> = new Set(["name", ...TEXTS]);

/** Columns whose cells can be of any length. */
export const FREE_COLUMNS: ReadonlySet<Column> = new Set([
  ...TEXTS,
  ...columnsWhere(holdsJson),
  "spells",
  "abilityData",
  "athletics",
  "art",
  "tokenArt",
]);

/** Columns of set words, where other words are read for clues and then kept as notes. */
export const WORD_COLUMNS: ReadonlySet<Column> = new Set(["kind", "traits", "weapon", "missile"]);

/** What an export means by an empty cell. In a typed row, an empty cell says nothing. */
export const EMPTY_CELLS: Cells = {
  ...Object.fromEntries(
    Object.entries(FIELDS).flatMap(([key, { sparse, blank }]) => (sparse ? [[key, blank]] : [])),
  ),
  spells: [],
  abilityData: [],
};

/** What a row states of some fields, by their columns. */
export function stated<Of extends Fields>(cells: Cells, fields: Of): Partial<Values<Of>> {
  const values: Record<string, unknown> = {};
  for (const column in cells) {
    const value = cells[column as Column];
    if (column in fields && value !== undefined) values[column] = value;
  }
  return values as Partial<Values<Of>>;
}
