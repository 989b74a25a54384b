import { describe, expect, test } from "vitest";
import {
  ARQUEBUSES,
  hero,
  plague,
  SPELLS,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { beset } from "../../../test/support/beset.ts";
import { referenceOdds } from "../../../test/support/reference-odds.ts";
import { sampleOrder } from "../../../test/support/samples.ts";
import { attackOdds } from "./attack-odds.ts";
import { oddsOf } from "./order-odds.ts";
import { meanOf } from "./spread.ts";

const close = (values) => values.map((value) => expect.closeTo(value, 12));

test("attackOdds: one d6 against AR 7", () => {
  // Faces 1-3 miss, 4-5 hit once and 6 twice; a hit goes unsaved on 1-6.
  const exact = [3 / 6 + (2 / 6) * 0.4 + 0.16 / 6, (2 / 6) * 0.6 + 0.48 / 6, 0.36 / 6];
  expect(attackOdds({ dice: 1, attackDie: "6", armor: 7 })).toEqual(close(exact));
});

test("attackOdds: the chances add up to one, with the mean of the dice", () => {
  // A d10 gives 13 hits over its faces, and a d8 gives 8.
  const odds = attackOdds({ dice: 48, attackDie: "10+8", armor: 9 });
  expect(odds).toHaveLength(48 * 5 + 1);
  expect([odds.reduce((a, b) => a + b), meanOf(odds) / 48]).toEqual(close([1, (1.3 + 1) * 0.8]));
  expect(attackOdds({ dice: 0, attackDie: "8", armor: 7 })).toEqual([1]);
});

test.each([
  [12, 8, 7],
  [48, 8, 7],
  [12, 12, 4],
  [48, 4, 10],
])("attackOdds: %i d%i against AR %i equal @yipe/dice's within 1e-9", (dice, faces, armor) => {
  const reference = referenceOdds(dice, faces, armor);
  const odds = attackOdds({ dice, attackDie: String(faces), armor });
  expect(odds).toHaveLength(reference.max() + 1);
  odds.forEach((chance, hits) => expect(chance).toBeCloseTo(reference.pAt(hits), 9));
});

test("attackOdds: bad input is refused with its cause", () => {
  expect(() => attackOdds({ dice: 1, attackDie: "7", armor: 7 })).toThrow("attackDie");
  expect(() => attackOdds({ dice: 1e9, attackDie: "8", armor: 7 })).toThrow("dice");
  expect(() => attackOdds({ dice: 1, attackDie: "8" })).toThrow("armor");
});

const COMMANDER = { command: 20, wounds: 3 };

describe.each([
  {
    name: "a melee of 100,000 resolutions",
    battles: 100_000,
    game: warGame("melee", [
      troop("a", 50, 50, { attack: "8", hits: 2, lost: 4, wounds: 1, frontage: 6 }),
      troop("b", 50, 50, { figures: 6, frontage: 6, armor: 8, morale: "shaken" }),
    ]),
    order: { type: "melee", unit: "a" },
  },
  {
    name: "a unit struck in front and flank, with a friend behind it",
    battles: 10_000,
    game: warGame("melee", [
      troop("a", 50, 50, { figures: 16 }),
      troop("a2", 50, 55),
      troop("b", 50, 50),
      hero("b2", 52, 51, { facing: 90, attack: "2d10", hits: 2 }),
    ]),
    order: { type: "melee", unit: "a" },
  },
  {
    name: "arquebuses in a First Shock",
    battles: 10_000,
    game: warGame("missile", [troop("a", 50, 50), troop("b", 50, 46, ARQUEBUSES)], {
      firstShock: true,
    }),
    order: { type: "shoot", unit: "b", target: "a" },
  },
  {
    name: "a fireball in a First Shock",
    battles: 10_000,
    game: warGame(
      "magic",
      [troop("a", 50, 50), hero("b", 50, 42, { maztican: false, spells: [SPELLS.fireball] })],
      { firstShock: true },
    ),
    order: { type: "cast", unit: "b", spell: "fireball", points: [{ x: 50, y: 50 }] },
  },
  {
    name: "a fireball on a unit and its wounded commander",
    battles: 5000,
    game: warGame("magic", [
      troop("a", 50, 50),
      hero("a2", 50, 49, COMMANDER),
      hero("b", 50, 42, { spells: [SPELLS.fireball] }),
    ]),
    order: { type: "cast", unit: "b", spell: "fireball", points: [{ x: 50, y: 50 }] },
  },
  {
    name: "a commander who may die in the next fight",
    battles: 5000,
    game: warGame("melee", [
      ...[troop("a", 50, 50), troop("b", 50, 50)],
      ...[hero("a2", 58, 50, COMMANDER), troop("b2", 58, 50)],
    ]),
    order: { type: "melee", unit: "a" },
  },
  {
    name: "a fall-back into pestilence",
    battles: 5000,
    game: warGame("melee", [troop("a", 50, 50, { figures: 20, ml: 8 }), troop("b", 50, 50)], {
      areas: [plague(45, 55.2, 55, 60.2)],
    }),
    order: { type: "melee", unit: "a" },
  },
  {
    name: "a unit among twelve lone knights",
    battles: 3000,
    game: beset(12, { hits: 2, ml: 16 }),
    order: { type: "melee", unit: "a" },
    only: "a",
  },
])("the odds agree with the real rules", ({ name, battles, game, order, only }) => {
  test(name, async () => {
    const seen = await sampleOrder(game.board.state(), order, battles);
    const { perUnit } = oddsOf(game.board, order);
    expect(perUnit.length).toBeGreaterThan(0);
    for (const { unit, casualties, destroyed, ...chances } of perUnit) {
      if (only && unit !== only) continue;
      expect(casualties.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      const losses = Object.entries(casualties).slice(1);
      for (const [key, chance] of [...losses, ...Object.entries(chances)]) {
        const error = 4 * Math.sqrt((chance * (1 - chance)) / battles + 1e-12) + 1 / battles;
        expect(Math.abs((seen[unit][key] ?? 0) - chance), `${unit} ${key}`).toBeLessThan(error);
      }
    }
  });
});

test("a charge's odds give the chance that it starts, and the melee with its bonus", () => {
  const game = warGame("charge", [troop("a", 50, 50), troop("b", 50, 40)]);
  const odds = oddsOf(game.board, { type: "declareCharge", unit: "a", target: "b" });
  // 55 of the 100 rolls of 2d10 are 11 or less.
  expect(odds.starts).toBeCloseTo(0.55);
  expect(odds.attacks.map(({ pools }) => pools[0].dice)).toEqual([6, 4]);
});

test("an ambush does not show in the odds", () => {
  const odds = (...more) => {
    const game = warGame("melee", [troop("a", 50, 50), troop("b", 50, 50), ...more]);
    return oddsOf(game.board, { type: "melee", unit: "a" });
  };
  expect(odds(troop("b2", 50, 46, { presence: "ambush" }))).toEqual(odds());
});
