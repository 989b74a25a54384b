import { parseAttackDice } from "../rules/unit/attack-dice.ts";
import { isAscending, LIMITS, type Ranges, type RosterLine } from "../rules/unit/profile.ts";
import type { Size } from "../rules/geometry/rect.ts";
import { cached } from "./cached.ts";
import { RosterError } from "./problem.ts";
import { decimal, INCH_MARKS, inches, isBlank, plain, type Reader } from "./values.ts";

function die(term: string, value: string): string {
  if (isBlank(term) || /^\s*(0|none|无)\s*$/i.test(term)) return "";
  const written = term.trim().replace(/^'|[.,]0+$/g, "");
  if (!parseAttackDice(written)) throw new RosterError("notDice", { value });
  return written;
}

/** `d8` and `1D8` are kept as `8`, which is how a roster prints them. */
export const tidyDice = cached((dice) =>
  dice
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/(^|\+)1?d/g, "$1"),
);

export const dice: Reader<string> = (value) => die(plain(value), value);

export type Attacks = Pick<RosterLine, "attack"> &
  Partial<Pick<RosterLine, "chargeAttack" | "missileAttack">>;

/** unit.roster: `8`, `6*6` (melee and missile) or `[10] 8` or `8 [10]` (10 on a charge). */
export const attacks: Reader<Attacks> = cached((value) => {
  const text = plain(value).replace("【", "[").replace("】", "]");
  const chargeFirst = text.replace(/^([^[\]]+)(\[[^\]]+\])/, "$2$1");
  const match = /^(?:\[([^\]]+)\])?([^*]+)(?:\*([^*]+))?$/.exec(chargeFirst);
  if (!match) throw new RosterError("notDice", { value });
  const [, charge, melee, missile] = match;
  return {
    attack: die(melee, value),
    ...(charge && { chargeAttack: die(charge, value) }),
    ...(missile && { missileAttack: die(missile, value) }),
  };
});

/** What spreadsheets make of 5/10/15: a year or a serial number, a padded part, a month's name. */
const DATE =
  /\d{4}|(^|[/.-])0\d|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|[年月]|^\d+\.\d+\.\d+$/i;

/** Three distances, with or without inch marks. */
export const RANGES = /^[\d.]+[^\d/]{0,3}\/ ?[\d.]+[^\d/]{0,3}\/ ?[\d.]+[^\d/)]{0,2}$/;

const distance = inches(LIMITS.range);

export const ranges: Reader<Ranges> = (value, context) => {
  const text = plain(value).replace(/^'/, "").replace(INCH_MARKS, "");
  if (/^(0|none|无)$/i.test(text)) return { short: 0, medium: 0, long: 0 };
  if (DATE.test(text)) throw new RosterError("rangeIsDate", { value });
  const parts = text.split(/\s*[/-]\s*|\s+/);
  if (parts.length !== 3) throw new RosterError("notRange", { value });
  const [short, medium, long] = parts.map((part) => distance(part, context));
  const range = { short, medium, long };
  if (!isAscending(range)) throw new RosterError("rangeOutOfOrder", { value });
  return range;
};

const speed = inches(LIMITS.move);

/** `12"`, or with a flying speed as a stat block has it: `3, Fl 48 (D)`. */
export const movement: Reader<{ move: number; fly?: number }> = (value, context) => {
  const text = plain(value).replace(/\((fl[^()]*\d[^()]*)\)$/i, "$1");
  const match =
    /^([^/]+)\/([^/]+?) ?\(?(?:fly?|flying)\)?$/i.exec(text) ??
    /^(.+?)[\s,;/]*(?:fly?|flight|飞行?)[\s.:]*([^(]+)(?:\(\w\))?$/i.exec(text);
  if (!match) return { move: speed(value, context) };
  return { move: speed(match[1], context), fly: speed(match[2], context) };
};

/** army.bases counts 25 mm as an inch. */
const MM_PER_INCH = 25;

const side = inches(LIMITS.base);
const sideInMm = decimal({
  min: LIMITS.base.min * MM_PER_INCH,
  max: LIMITS.base.max * MM_PER_INCH,
});
const MM = /\s*(mm|毫米)/gi;

export const baseSide: Reader<number> = (value, context) => {
  const digits = plain(value).replace(MM, "");
  return digits === plain(value) ? side(value, context) : sideInMm(digits, context) / MM_PER_INCH;
};

/** `1`, `1 x 2`, `20 mm` or `25 × 50 mm`. */
export const base: Reader<Size> = (value, context) => {
  const digits = plain(value).replace(MM, "");
  const unit = digits === plain(value) ? "" : " mm";
  const parts = digits.split(/[x×*]/i);
  if (parts.length > 2) throw new RosterError("notNumber", { value });
  const [width, depth = width] = parts.map((part) => baseSide(part + unit, context));
  return { width, depth };
};

export function isPicture(value: string): boolean {
  return /^data:image\/|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(value);
}

export const picture: Reader<string> = (value) => {
  if (value && !isPicture(value)) throw new RosterError("notPicture", { value });
  return value;
};
