import type { SpellEntry } from "../rules/army/roster-entry.ts";
import { ATHLETICS_LIMITS, type Athletics } from "../rules/ball-game/athletics.ts";
import {
  BLANK_SPELL,
  EFFECTS,
  SPELL_LIMITS,
  SPELL_SHAPES,
  TRADITIONS,
} from "../rules/magic/spell.ts";
import { LIMITS, MISSILES } from "../rules/unit/profile.ts";
import { ADJUSTED_STATS, type Adjustment } from "../rules/unit/status.ts";
import { LONGEST_VALUE } from "./limits.ts";
import { dice } from "./notation.ts";
import { RosterError } from "./problem.ts";
import { choice, decimal, listOf, text, whole, yesOrNo, type Reader } from "./values.ts";
import { gist } from "./messages.ts";

export const picture: Reader<string> = (value) => {
  const isImage = /^data:image\/|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(value);
  if (value && !isImage) throw new RosterError("notPicture", { value });
  return value;
};

function parsed(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch {
    throw new RosterError("notJson");
  }
}

function orNull<Value>(read: Reader<Value>): Reader<Value | null> {
  return (value, context) => (value === "null" ? null : read(value, context));
}

const FREE_FIELDS = ["name", "notes", "art"];

function fieldText(value: unknown, name: string): string {
  const isTooLong = String(value).length > LONGEST_VALUE && !FREE_FIELDS.includes(name);
  if (isTooLong) throw new RosterError("tooLong", { most: LONGEST_VALUE });
  return String(value);
}

/** Reads a JSON object that has every field of `readers`, save those in `defaults`. */
function record<Shape>(
  readers: { [Key in keyof Shape]: Reader<Shape[Key]> },
  defaults: Partial<Shape> = {},
): Reader<Shape> {
  return (value, context) => {
    const fields: Record<string, unknown> = { ...defaults, ...Object(parsed(value)) };
    const names = Object.keys(readers);
    const field =
      Object.keys(fields).find((name) => !names.includes(name)) ??
      names.find((name) => !(name in fields));
    if (field) throw new RosterError("wrongField", { field });
    const read = Object.entries<Reader<unknown>>(readers);
    return Object.fromEntries(
      read.map(([name, reader]) => [name, reader(fieldText(fields[name], name), context)]),
    ) as Shape;
  };
}

function records<Shape>(read: Reader<Shape>): Reader<Shape[]> {
  return (value, context) => {
    const items = parsed(value);
    if (!Array.isArray(items)) throw new RosterError("notJson");
    return items.map((item) => read(JSON.stringify(item), context));
  };
}

const name: Reader<string> = (value) => {
  if (!value.trim()) throw new RosterError("wrongField", { field: "name" });
  return value;
};

const spellRecords = records(
  record<SpellEntry>(
    {
      id: () => "",
      name,
      effect: choice("Effect", EFFECTS),
      tradition: choice("Tradition", TRADITIONS),
      level: whole(SPELL_LIMITS.level),
      shape: choice("SpellShape", SPELL_SHAPES),
      size: decimal(LIMITS.range),
      perHit: decimal(LIMITS.range),
      width: decimal(LIMITS.range),
      range: decimal(LIMITS.range),
      delay: whole(SPELL_LIMITS.count),
      duration: whole(SPELL_LIMITS.count),
      uses: whole(SPELL_LIMITS.count),
      attack: dice,
      saves: yesOrNo,
      fire: yesOrNo,
      missile: choice("Missile", MISSILES),
      art: picture,
      notes: text,
    },
    { ...BLANK_SPELL, art: "", notes: "" },
  ),
);

const spellNames = listOf((value, context) => {
  const spell = context.spells.get(gist(value));
  if (!spell) throw new RosterError("unknownSpell", { value });
  return spell;
});

/** The names of known spells, or whole spells in JSON as an export writes them. */
export const spells: Reader<SpellEntry[]> = (value, context) =>
  (value.startsWith("[") ? spellRecords : spellNames)(value, context);

export const adjustments = records(
  record<Adjustment>(
    {
      name: text,
      stat: choice("AdjustedStat", ADJUSTED_STATS),
      value: decimal({ min: -999, max: 999 }),
      turns: orNull(whole({ min: 1, max: Number.MAX_SAFE_INTEGER })),
    },
    { turns: null },
  ),
);

const ability = whole(ATHLETICS_LIMITS.ability);

export const athletics = record<Athletics>({
  strength: ability,
  dexterity: ability,
  wisdom: ability,
  rating: orNull(whole(ATHLETICS_LIMITS.rating)),
  movement: whole(ATHLETICS_LIMITS.movement),
  fame: whole(ATHLETICS_LIMITS.fame),
});
