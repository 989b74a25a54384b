import { expect, it } from "vitest";
import { DEFAULT_RULES } from "../house-rules/house-rules.ts";
import { BLANK_LINE, BLANK_PROFILE, type Profile } from "../unit/profile.ts";
import { armyWarnings, BLANK_OPTIONS, totalsOf } from "./warnings.ts";

const BOWS = { ...BLANK_LINE, missile: "bow", missileAttack: "6" } as const;
const KNIGHTS = { kind: "knight", knighthood: "jaguar" } as const;
const HERO = { kind: "hero", figures: 1 } as const;

function causes(units: Partial<Profile>[], options = {}, rules = DEFAULT_RULES): string[] {
  const army = units.map((unit) => ({ ...BLANK_PROFILE, ...unit }));
  return armyWarnings(army, { ...BLANK_OPTIONS, ...options }, rules).map(({ cause }) => cause);
}

it.each<[string, Partial<Profile>, number, number, number]>([
  ["irregular melee", { training: "irregular" }, 10, 24, 48],
  ["irregular missile", { training: "irregular", line: BOWS }, 8, 20, 40],
  ["regular melee", {}, 6, 24, 36],
  ["regular missile", { line: BOWS }, 6, 16, 32],
])("army.sizes: %s troops have their minimum and their span", (_, unit, least, from, to) => {
  const sizes = [least - 1, least, from - 1, from, to, to + 1];
  expect(sizes.map((figures) => causes([{ ...unit, figures }]).join())).toEqual([
    "tooSmall",
    "unusualSize",
    "unusualSize",
    "",
    "",
    "unusualSize",
  ]);
});

it("army.sizes: knights need 2, and 4 to 12 are recommended, unless only one is present", () => {
  const alone = [1, 2, 4, 12, 13].map((figures) => causes([{ ...KNIGHTS, figures }]).join());
  expect(alone).toEqual(["", "unusualSize", "", "", "unusualSize"]);
  expect(
    causes([
      { ...KNIGHTS, figures: 1 },
      { ...KNIGHTS, figures: 4 },
    ]),
  ).toEqual(["tooSmall"]);
});

it("army.sizes: the guidelines are not for foreigners or buildings", () => {
  expect(
    causes([
      { maztican: false, figures: 3 },
      { kind: "building", figures: 1 },
    ]),
  ).toEqual([]);
});

it("army.bases: figures on 20 mm bases must be regulars", () => {
  const base = { width: 0.8, depth: 0.8 };
  expect(causes([{ base, training: "irregular" }])).toEqual(["smallBase"]);
  expect(causes([{ base }, { training: "irregular" }])).toEqual([]);
});

it("army.natives: Mazticans are infantry, unless the campaign allows mounts", () => {
  expect(causes([{ traits: ["cavalry"] }])).toEqual(["mounted"]);
  expect(causes([{ traits: ["cavalry"] }], { mounts: true })).toEqual([]);
  expect(causes([{ traits: ["cavalry"], maztican: false }])).toEqual([]);
});

it("army.natives: Mazticans with arquebuses are not typical", () => {
  expect(causes([{ line: { ...BOWS, missile: "arquebus" } }])).toEqual(["foreignArms"]);
});

it("army.heroes: one for each 30 figures, rounded up, and knights as heroes count", () => {
  const lord = { ...KNIGHTS, asHero: true, figures: 1 };
  expect(causes([{ figures: 30 }, HERO])).toEqual([]);
  expect(causes([{ figures: 30 }, HERO, lord])).toEqual(["tooManyHeroes"]);
  expect(causes([{ figures: 31 }, HERO, lord])).toEqual([]);
  expect(
    causes([{ figures: 30 }, HERO, lord], {}, { ...DEFAULT_RULES, figuresPerHero: 15 }),
  ).toEqual([]);
});

it("5 giants, 8 trolls, 20 ogres and 22 orcs come to 958 points", () => {
  const army = [
    [5, 60],
    [8, 25],
    [20, 13],
    [22, 9],
  ].map(([figures, points]) => ({
    ...BLANK_PROFILE,
    maztican: false,
    figures,
    points,
  }));
  expect(totalsOf(army, DEFAULT_RULES)).toMatchObject({ units: 4, figures: 55, points: 958 });
  expect(causes(army, { pointsLimit: 958 })).toEqual([]);
  expect(causes(army, { pointsLimit: 957 })).toEqual(["overLimit"]);
});
