import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BLANK_SPELL } from "../magic/spell.ts";
import { DEFAULT_RULES } from "../house-rules/house-rules.ts";
import { BLANK_PROFILE } from "../unit/profile.ts";
import { convert } from "./conversion.ts";
import { convertTroops } from "./converted-profile.ts";
import { printedDice } from "./notation.ts";
import { pointsOf } from "./points.ts";
import { faultyStatistics, maximumDamage, wholeHitDice, type Statistics } from "./statistics.ts";

const SOLDIER: Statistics = { armorClass: 8, hitDice: 1, thac0: 20, damage: "1d6", movement: 12 };

const TO_15 = { short: 5, medium: 10, long: 15 };

describe("the converter", () => {
  it.each([
    ["1d8", 8],
    ["d6", 6],
    ["2-12+7", 19],
    ["1-3/1-3/1-8", 14],
    ["1d4+4 x2 / 1d8+4", 28],
    ["1d6-1", 5],
    ["２ｄ６", 12],
    [9, 9],
    ["by weapon", 8],
    ["", undefined],
  ])("army.conversion: the most that %s does in a round is %s", (damage, most) => {
    expect(maximumDamage(damage)).toBe(most);
  });

  it("army.conversion: each four extra hit points count as a Hit Die", () => {
    expect(["1/2", "1-1", "4+1", "4+4", "6+6", "x"].map(wholeHitDice)).toEqual([
      0,
      1,
      4,
      5,
      7,
      undefined,
    ]);
  });

  it("army.conversion: an ordinary soldier is AD 6, AR 9, 1 Hit, ML 11 and MV 12", () => {
    const { line, hits, working } = convert(SOLDIER);
    expect({ ...line, hits }).toMatchObject({
      attack: "6",
      armor: 9,
      hits: 1,
      morale: 11,
      move: 12,
    });
    expect(working.map(({ step }) => step)).toEqual([
      "attack",
      "armor",
      "hits",
      "averageMorale",
      "move",
    ]);
  });

  it("army.conversion: a rider of AC 3 and AD 6 on a horse of AC 7 counts as AC 6 and AD 8", () => {
    const mount = { armorClass: 7, hitDice: "2+2", movement: 18 };
    const { profile, working } = convertTroops({
      statistics: { ...SOLDIER, armorClass: 3, missileDamage: 6, mount },
    });
    expect(working.find(({ step }) => step === "mountedArmor")?.result).toBe(6);
    expect(profile).toMatchObject({
      line: { attack: "8", missileAttack: "6", armor: 8, move: 18 },
      hits: 2,
      traits: ["cavalry"],
    });
  });

  it("army.conversion: a knight's animal form has its own line and the knight's morale", () => {
    const { profile } = convertTroops({
      kind: "knight",
      statistics: { ...SOLDIER, hitDice: 6, morale: 15 },
      animal: { armorClass: 6, thac0: 17, damage: "1-3/1-3/1-8", movement: 15 },
    });
    expect(profile).toMatchObject({
      hits: 4,
      animal: { attack: "10", armor: 8, morale: 15, weapon: "natural" },
    });
  });

  it("army.conversion: the rules table changes the result", () => {
    expect(convert(SOLDIER, { ...DEFAULT_RULES, d8From: 6, armorAtZero: 4 }).line).toMatchObject({
      attack: "8",
      armor: 8,
    });
  });

  it("army.conversion: statistics that cannot be read are named", () => {
    const mount = { armorClass: 7, hitDice: "big", movement: 18 };
    expect(faultyStatistics({ ...SOLDIER, armorClass: 11, mount })).toEqual([
      "armorClass",
      "mount.hitDice",
    ]);
    expect(() => convert({ ...SOLDIER, damage: "lots" })).toThrow(/damage/);
  });

  it("army.conversion: spells and command add to a hero's points, and a building is free", () => {
    const hero = { ...BLANK_PROFILE, kind: "hero" as const, hits: 4 };
    const spells = [{ ...BLANK_SPELL, level: 3 }];
    expect(pointsOf({ ...hero, command: 6, spells }) - pointsOf(hero)).toBe(6 + 3 * 9);
    expect(pointsOf({ ...hero, kind: "building" })).toBe(0);
  });

  it.each([
    // A d6 gives 4 hits in 6 rolls, AR 9 fails 8 saves in 10, and 72 checks in 100 roll under 14:
    // 7.5 × (2/3)^0.65 × 1.25^0.69 × 0.72^2.25 = 3.21.
    [{}, {}, 3.2],
    [{ training: "irregular" }, {}, 2.5],
    [{}, { weapon: "pike" }, 3.5],
    [{ training: "irregular" }, { weapon: "pike" }, 2.5],
    [{}, { morale: 16 }, 6.3],
    [{}, { morale: 19 }, 6.7],
    [{ traits: ["undead"] }, {}, 4],
    [{ kind: "hero" }, { morale: 16 }, 9.4],
    [{ hits: 4 }, {}, 8.4],
    // Shooting is 0.14 × 2/3 × 10 × √(1.25 × 0.72) = 0.885 for one shot, and melee is 0.428.
    // A bow has 1¾ times that: 7.5 × (1.549 + 0.214) = 13.2.
    [{}, { missile: "sling", missileAttack: "6", range: TO_15 }, 8.2],
    [{}, { missile: "bow", missileAttack: "6", range: TO_15 }, 13],
    // An irregular costs 0.78 of that, 10.3; a Maztican, 7.5 × 0.78 × (0.78 × 1.549 + 0.214) = 8.32.
    [
      { training: "irregular", maztican: false },
      { missile: "bow", missileAttack: "6", range: TO_15 },
      10,
    ],
    [
      { training: "irregular", maztican: true },
      { missile: "bow", missileAttack: "6", range: TO_15 },
      8.3,
    ],
    [{}, { missile: "arquebus", missileAttack: "6", range: TO_15 }, 4.5],
  ])("army.conversion: a figure with %j and %j costs %d", (more, numbers, points) => {
    const line = { ...BLANK_PROFILE.line, attack: "6", armor: 9, ...numbers };
    expect(pointsOf({ ...BLANK_PROFILE, ...more, line })).toBe(points);
  });

  it("army.conversion: better statistics never cost fewer points", () => {
    const between = (min: number, max: number) => fc.integer({ min, max });
    const statistics = fc.record({
      armorClass: between(-9, 10),
      hitDice: between(1, 30),
      thac0: between(1, 20),
      damage: between(1, 40),
      movement: between(0, 30),
      morale: between(2, 19),
    });
    const better = { armorClass: -1, hitDice: 1, thac0: -1, damage: 1, movement: 1, morale: 1 };
    const keys = Object.keys(better) as (keyof typeof better)[];
    const points = (statistics: Statistics) => convertTroops({ statistics }).profile.points;
    const property = fc.property(statistics, fc.constantFrom(...keys), (before, key) => {
      expect(points({ ...before, [key]: before[key] + better[key] })).toBeGreaterThanOrEqual(
        points(before),
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("the manual's comparison with the sample rosters", () => {
  const range = { short: 5, medium: 10, long: 15 };
  const samples: Parameters<typeof convertTroops>[0]["statistics"][] = [
    { ...SOLDIER, morale: 10 },
    { armorClass: 5, hitDice: 2, thac0: 19, damage: "1d10", movement: 9 },
    {
      armorClass: 2,
      hitDice: 2,
      thac0: 19,
      damage: "1d8",
      chargeDamage: "1d8+1",
      movement: 6,
      morale: 14,
      mount: { armorClass: 3, hitDice: "4+4", movement: 15 },
    },
    { armorClass: 3, hitDice: 2, thac0: 19, damage: "1d8", movement: 6, morale: 14 },
    { ...SOLDIER, armorClass: 7, missileDamage: "1d6", range, movement: 6 },
    {
      armorClass: 6,
      hitDice: 1,
      thac0: 19,
      damage: "1d8",
      missileDamage: "1d6",
      range,
      movement: 9,
    },
    { armorClass: 5, hitDice: "4+1", thac0: 17, damage: "1d6+6", movement: 9, morale: 12 },
    { armorClass: 4, hitDice: "6+6", thac0: 13, damage: "1d4+4x2/1d8+4", movement: 12, morale: 14 },
    {
      armorClass: 3,
      hitDice: "12+1",
      thac0: 9,
      damage: "2d6+7",
      missileDamage: "2d8",
      range: { short: 5, medium: 15, long: 20 },
      movement: 12,
      morale: 13,
    },
  ];

  it.each(["en", "cn"])("army.conversion: the %s page has the converter's results", (language) => {
    const page = readFileSync(`docs/manual/${language}/armies.md`, "utf8").replace(/\*\*|\\/g, "");
    const rows = page.split("\n").map((row) => row.split("|").map((cell) => cell.trim()));
    const printed = rows
      .filter((row) => ["converter", "转换器"].includes(row[2]))
      .map((row) => row.slice(3, 9));
    const converted = samples.map((statistics) => {
      const { line, hits, points } = convertTroops({ statistics }).profile;
      return [printedDice(line), line.armor, hits, line.morale, line.move, points].map(String);
    });
    expect(printed).toEqual(converted);
  });
});
