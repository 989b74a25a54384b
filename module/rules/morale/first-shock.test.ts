import { expect, test } from "vitest";
import {
  ARQUEBUSES,
  hero,
  ofType,
  patch,
  reasons,
  SPELLS,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";

const SHOCK = { firstShock: true };
const kinds = ({ triggers }) => triggers.map(({ kind }) => kind);
const lancers = (y) => troop("b", 50, y, { traits: ["cavalry"], maztican: false });

test("fear.awe: it forces a check, and lowers ML by 1 until the turn ends", () => {
  const game = warGame("firstMove", [troop("a", 50, 50), troop("b", 50, 10)]);
  const check = () =>
    ofType(game.order({ type: "forceCheck", unit: "a", modifier: 0 }), "check")[0];
  game.order({ type: "frighten", unit: "a", fear: "awe", modifier: 0 });
  expect(reasons(ofType(game.close(), "check")[0].morale.modifiers)).toEqual({ awe: -1 });
  expect(check().morale.value).toBe(10);
  game.skipTo(2, "firstMove");
  expect(check().morale.value).toBe(11);
});

test("fear.horror: an immediate check with its penalty; on a failure the unit flees its MV", () => {
  const game = warGame("firstMove", [troop("a", 50, 50), troop("b", 50, 10)]);
  const events = game.order({ type: "frighten", unit: "a", fear: "horror", modifier: -2 }, 5, 5);
  expect(ofType(events, "check")[0]).toMatchObject({ morale: { value: 9 }, margin: 1 });
  expect(game.unit("a")).toMatchObject({ morale: "good", y: expect.closeTo(63.5), facing: 0 });
});

test('shock.cavalry: Awe when it first comes in sight within 12", and never again', () => {
  const game = warGame("secondMove", [troop("a", 50, 50), lancers(30)], SHOCK);
  game.order(game.shift("b", 0, 7.9));
  expect(kinds(game.unit("a"))).toEqual([]);
  game.order(game.shift("b", 0, 0.2));
  expect(kinds(game.unit("a"))).toEqual(["cavalry"]);
  expect(game.unit("a").faced).toEqual(["cavalry"]);
  expect(ofType(game.skipTo(3, "firstMove"), "check")).toHaveLength(1);
});

test("shock.cavalry: not when unseen, not for foreigners or veterans, not with the switch off", () => {
  const awed = (options, extra) => {
    const game = warGame("secondMove", [troop("a", 50, 50, options), lancers(35)], extra);
    game.order(game.shift("b", 0, 5));
    return kinds(game.unit("a")).length;
  };
  expect(awed({}, SHOCK)).toBe(1);
  expect(awed({}, { ...SHOCK, ground: [patch("denseForest", 0, 43, 100, 48)] })).toBe(0);
  expect(awed({ maztican: false }, SHOCK)).toBe(0);
  expect(awed({ faced: ["cavalry"] }, SHOCK)).toBe(0);
  expect(awed({}, {})).toBe(0);
});

test('shock.magic: a foreign spell of level 3 awes those within 12" of caster or effect', () => {
  const awedBy = (spell) => {
    const wizard = hero("b", 50, 30, { maztican: false, spells: [spell] });
    // The fireball's edge is at y = 42.
    const mazticans = [troop("a1", 50, 53.9), troop("a2", 50, 58), troop("a3", 37, 22)];
    const game = warGame("magic", [...mazticans, wizard, troop("b2", 9, 9)], SHOCK);
    const events = game.order({
      type: "cast",
      unit: "b",
      spell: spell.id,
      points: [{ x: 50, y: 40 }],
    });
    return ofType(events, "check").map(({ unit }) => unit);
  };
  expect(awedBy(SPELLS.fireball)).toEqual(["a1", "a3"]);
  expect(awedBy({ ...SPELLS.fireball, level: 2 })).toEqual([]);
  expect(awedBy({ ...SPELLS.fireball, tradition: "hishna" })).toEqual([]);
});

test("shock.gunpowder: a check at each firing, hit or miss, until the unit passes once", () => {
  const game = warGame(
    "missile",
    [troop("a", 50, 50, { hits: 9 }), troop("b", 50, 46, ARQUEBUSES)],
    SHOCK,
  );
  const fire = (...faces) =>
    ofType(game.order({ type: "shoot", unit: "b", target: "a" }, ...faces), "check");
  // Three hits, of which one is saved: −2.
  expect(fire([6, 4, 2, 2], [1, 1, 10], [5, 5])).toMatchObject([
    { morale: { value: 9 }, passed: false },
  ]);
  game.skipTo(2, "missile");
  expect(fire([2, 2], [5, 6])).toMatchObject([{ morale: { value: 11 }, passed: true }]);
  game.skipTo(3, "missile");
  expect(fire([2, 2])).toEqual([]);
  expect(game.unit("a").faced).toEqual(["gunpowder"]);
});

test("shock.gunpowder: two volleys in one step count as two triggers, with their hits summed", () => {
  const guns = [troop("b", 48, 46, ARQUEBUSES), troop("b2", 52, 46, ARQUEBUSES)];
  const game = warGame("missile", [troop("a", 50, 50, { hits: 9 }), ...guns], SHOCK);
  game.order({ type: "shoot", unit: "b", target: "a" }, [4, 2, 2, 2]);
  const checks = ofType(
    game.order({ type: "shoot", unit: "b2", target: "a" }, [6, 2, 2, 2]),
    "check",
  );
  expect(checks).toMatchObject([{ morale: { value: 11 - 1 - 1 - 2 } }]);
});
