import { hasQuality } from "../ability/ability.ts";
import { MISSILE_RULES, WEAPON_RULES } from "../ability/weapons.ts";
import type { RuleId } from "../rule-ids.ts";
import type { HouseRules } from "../house-rules/house-rules.ts";
import { isHero, isTroop, type Profile } from "../unit/profile.ts";

export interface ArmyOptions {
  /** 0 for none. */
  pointsLimit: number;
  /** army.natives: the campaign has brought mounts to Maztica. */
  mounts: boolean;
}

export const BLANK_OPTIONS: ArmyOptions = { pointsLimit: 0, mounts: false };

/** Its sentence is `MAZTICA.ArmyWarning.<cause>`, filled with `values`. */
export interface ArmyWarning {
  rule: RuleId | null;
  cause: string;
  /** Advice departs only from what is recommended or typical. */
  isAdvice: boolean;
  /** The index of the unit; null for the army as a whole. */
  unit: number | null;
  values: Record<string, number>;
}

export interface Totals {
  units: number;
  figures: number;
  heroes: number;
  heroesAllowed: number;
  points: number;
}

/** army.sizes: the minimum, and the recommended span. */
const SIZES = {
  irregular: { melee: { least: 10, from: 24, to: 48 }, missile: { least: 8, from: 20, to: 40 } },
  regular: { melee: { least: 6, from: 24, to: 36 }, missile: { least: 6, from: 16, to: 32 } },
};
const KNIGHT_SIZES = { least: 2, from: 4, to: 12 };

/** army.bases */
const IDEAL_BASE = 1;

function sizesFor({ kind, training, line }: Profile): typeof KNIGHT_SIZES {
  return kind === "knight"
    ? KNIGHT_SIZES
    : SIZES[training][line.missileAttack ? "missile" : "melee"];
}

export function unitPoints({ points, figures }: Profile): number {
  return Math.round(points * figures * 100) / 100;
}

function sum(units: readonly Profile[], valueOf: (unit: Profile) => number): number {
  return Math.round(units.reduce((total, unit) => total + valueOf(unit), 0) * 100) / 100;
}

export function totalsOf(units: readonly Profile[], rules: HouseRules): Totals {
  const troops = units.filter(isTroop);
  const figures = sum(troops, (unit) => unit.figures);
  return {
    units: troops.length,
    figures,
    heroes: units.filter(isHero).length,
    heroesAllowed: Math.ceil(figures / rules.figuresPerHero),
    points: sum(units, unitPoints),
  };
}

function unitWarnings(
  profile: Profile,
  isLoneKnight: boolean,
  mounts: boolean,
): Omit<ArmyWarning, "unit">[] {
  const warnings: Omit<ArmyWarning, "unit">[] = [];
  const add = (rule: RuleId, cause: string, isAdvice: boolean, values = {}): void =>
    void warnings.push({ rule, cause, isAdvice, values });
  const { figures, base, training, line } = profile;
  if (hasQuality(profile, "mounted") && !mounts) add("army.natives", "mounted", false);
  if (!isTroop(profile)) return warnings;
  const sizes = { figures, ...sizesFor(profile) };
  if (!isLoneKnight) {
    if (figures < sizes.least) add("army.sizes", "tooSmall", false, sizes);
    else if (figures < sizes.from || figures > sizes.to) {
      add("army.sizes", "unusualSize", true, sizes);
    }
  }
  if (training === "irregular" && Math.min(base.width, base.depth) < IDEAL_BASE) {
    add("army.bases", "smallBase", false);
  }
  if (WEAPON_RULES[line.weapon].foreign || MISSILE_RULES[line.missile].foreign) {
    add("army.natives", "foreignArms", true);
  }
  return warnings;
}

/** Where an army departs from the `army.` rules. None of this forbids it to fight. */
export function armyWarnings(
  units: readonly Profile[],
  { pointsLimit, mounts }: ArmyOptions,
  rules: HouseRules,
): ArmyWarning[] {
  const totals = totalsOf(units, rules);
  const whole = {
    isAdvice: false,
    unit: null,
    values: { ...totals, pointsLimit, per: rules.figuresPerHero },
  };
  const warnings: ArmyWarning[] = [];
  if (pointsLimit && totals.points > pointsLimit) {
    warnings.push({ rule: null, cause: "overLimit", ...whole });
  }
  if (totals.heroes > totals.heroesAllowed) {
    warnings.push({ rule: "army.heroes", cause: "tooManyHeroes", ...whole });
  }
  const knights = { jaguar: 0, eagle: 0 };
  for (const { knighthood, figures } of units.filter(isTroop)) {
    if (knighthood) knights[knighthood] += figures;
  }
  for (const [unit, profile] of units.entries()) {
    if (!profile.maztican) continue;
    const isLoneKnight = profile.knighthood !== null && knights[profile.knighthood] === 1;
    warnings.push(
      ...unitWarnings(profile, isLoneKnight, mounts).map((warning) => ({ ...warning, unit })),
    );
  }
  return warnings;
}
