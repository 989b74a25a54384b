import { expect, test } from "vitest";
import { charismaBonus } from "./classes.ts";
import { convertTroops } from "./converted-profile.ts";
import { faultyStatistics } from "./statistics.ts";

const ARMS = { armorClass: 5, damage: "1d8", movement: 12 };

function heroOf(statistics, known = {}) {
  return convertTroops({ kind: "hero", ...known, statistics: { ...ARMS, ...statistics } });
}

// Hit Dice are the average hit points over 4.5: a 12th-level fighter has 9 × 5.5 + 3 × 3 = 58.5.
test.each([
  ["Fighter", 12, 13, 9, 5, "warrior"],
  ["Mage", 6, 3, 19, 2, "wizard"],
  ["法师", 6, 3, 19, 2, "wizard"],
  ["Cleric", 7, 7, 16, 4, "cleric"],
  ["Thief", 5, 4, 18, 3, "rogue"],
  ["F", 0, 1, 20, 1, "warrior"],
  ["fighter/mage", "5/4", 4, 16, 3, "warrior"],
  ["Beastmaster", 4, 4, 18, 3, "warrior"],
])(
  "army.conversion: %s %s is %s HD, THAC0 %s, %s Hits",
  (name, level, dice, thac0, hits, calling) => {
    const { profile, working } = heroOf({ class: name, level });
    const results = Object.fromEntries(working.map(({ step, result }) => [step, result]));
    expect(results).toMatchObject({ levels: dice, classThac0: thac0 });
    expect(profile).toMatchObject({ hits, calling });
  },
);

test.each([undefined, "high", 31, "5/4"])(
  "army.conversion: a bard's level of %s is named",
  (level) => {
    expect(faultyStatistics({ ...ARMS, class: "Bard", level })).toEqual(["level"]);
  },
);

test.each([
  [13, "1d4+4/1d4+4/1d8+4", "12"],
  [5, "1d8/1d8/3d8", "2d12"],
  [5, "1d10/1d10/3d10", "3d12"],
  [1, "99d20", "10d12"],
])("army.conversion: THAC0 %s and %s give AD %s", (thac0, damage, attack) => {
  expect(heroOf({ hitDice: 12, thac0, damage }).profile.line.attack).toBe(attack);
});

test("hero.command: Charisma gives a bonus, which a commander pays for", () => {
  expect([3, 7, 8, 13, 14, 16, 18].map(charismaBonus)).toEqual([-3, -1, 0, 0, 1, 2, 3]);
  const points = (charisma, command) =>
    heroOf({ class: "Fighter", level: 9, charisma }, { command }).profile.points;
  expect(points(18, 12) - points(10, 12)).toBe(12);
  expect(points(18, 0)).toBe(points(10, 0));
});
