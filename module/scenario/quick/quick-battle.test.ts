import fc from "fast-check";
import { expect, test } from "vitest";
import { compendium } from "../../../tools/content/bundled.ts";
import { armyWarnings, totalsOf } from "../../rules/army/warnings.ts";
import { MutableBoard } from "../../rules/battle/board.ts";
import { touching } from "../../rules/combat/engagement.ts";
import { DEFAULT_RULES } from "../../rules/house-rules/house-rules.ts";
import { isInZone } from "../../rules/turn/deployment-zone.ts";
import { peoplesIn } from "../../rules/unit/peoples.ts";
import { openingOf } from "../opening.ts";
import { readScenario } from "../read-scenario.ts";
import { LANDSCAPES } from "./landscapes.ts";
import { peoplesOf } from "./choose-army.ts";
import { generateBattle, QUICK_TERMS } from "./quick-battle.ts";

const troops = compendium();
const peoples = peoplesOf(troops);
const { min, max } = QUICK_TERMS.points;
const anyTerms = fc.record({
  a: fc.constantFrom(...peoples),
  b: fc.constantFrom(...peoples),
  points: fc.integer({ min, max }),
  landscape: fc.constantFrom(...Object.keys(LANDSCAPES)),
  seed: fc.integer({ min: 0, max: QUICK_TERMS.seed.max }),
});
const stateOf = (terms) => openingOf(readScenario(generateBattle(terms, troops)), troops).state;
const forAnyTerms = (check) =>
  fc.assert(
    fc.property(anyTerms, (terms) => check(stateOf(terms), terms)),
    { seed: 16, numRuns: 40 },
  );

test("the peoples are those of the packs that have troops enough", () => {
  expect(peoples).toEqual(expect.arrayContaining(["Mazticans", "Foreigners", "Viperhand"]));
  expect(peoples).not.toContain("Dogs");
});

test("each army is legal, of its people and nearly of the points, and stands free in its zone", () => {
  forAnyTerms((state, terms) => {
    const board = new MutableBoard(state);
    for (const side of ["a", "b"]) {
      const units = state.units.filter((unit) => unit.side === side);
      expect(new Set(units.map(({ name }) => name)).size).toBe(units.length);
      const army = units.map(({ profile }) => profile);
      const warnings = armyWarnings(
        army,
        { pointsLimit: terms.points, mounts: false },
        DEFAULT_RULES,
      );
      expect(warnings.filter(({ isAdvice }) => !isAdvice)).toEqual([]);
      expect(totalsOf(army, DEFAULT_RULES).points).toBeGreaterThan(0.93 * terms.points);
      for (const unit of units) {
        expect(peoplesIn(unit.profile.people)).toContain(terms[side]);
        expect([isInZone(board, unit), touching(board, unit)]).toEqual([true, []]);
      }
    }
  });
});

test("the table is the same from both sides, and has ground to fight for", () => {
  forAnyTerms(({ table, ground, battle }) => {
    for (const { terrain, rings } of ground) {
      const [{ x, y }] = rings[0];
      const isTwin = (to) => Math.hypot(table.width - x - to.x, table.depth - y - to.y) < 0.02;
      expect(ground.some((it) => it.terrain === terrain && it.rings[0].some(isTwin))).toBe(true);
    }
    expect(ground.length).toBeGreaterThanOrEqual(5);
    expect(battle.objectives[0]).toMatchObject({ kind: "hold", ground: "centre" });
  });
});

test("a seed repeats its battle, and keeps its armies in another landscape", () => {
  const battle = (terms) => generateBattle(terms, troops);
  expect(battle({ seed: 7 })).toEqual(battle({ seed: 7 }));
  expect(battle({ seed: 8 }).ground).not.toEqual(battle({ seed: 7 }).ground);
  expect(battle({ seed: 8 }).units).not.toEqual(battle({ seed: 7 }).units);
  expect(battle({ seed: 7, landscape: "river" }).units).toEqual(battle({ seed: 7 }).units);
});

test.each([
  [{ a: "Dogs" }, /^a: .*Mazticans/],
  [{ points: 1e9 }, /^points: .*at most/],
  [{ landscape: "moon" }, /^landscape: .*jungle/],
  [{ seed: 1.5 }, /^seed: /],
])("%j is refused with the cause", (terms, cause) => {
  expect(() => generateBattle(terms, troops)).toThrow(cause);
});
