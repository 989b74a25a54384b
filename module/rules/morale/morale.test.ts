import { expect, test } from "vitest";
import {
  hero,
  notices,
  ofType,
  patch,
  reasons,
  SPELLS,
  times,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { moraleRating } from "./modifiers.ts";

const CHECK = { type: "forceCheck", unit: "a", modifier: 0 };
const RALLY = { type: "rally", unit: "a" };
const hits = (count, unit = "a") => ({
  type: "applyHits",
  unit,
  hits: count,
  saves: false,
  magic: false,
});
const kinds = (unit) => unit.triggers.map(({ kind }) => kind);
const facingFoe = (options, more = [], extra) =>
  warGame("firstMove", [troop("a", 50, 50, options), troop("b", 50, 30), ...more], extra);
const modifiers = (game) => reasons(moraleRating(game.board, game.unit("a"), []).modifiers);

test("morale.check: 2d10 at or under ML passes", () => {
  expect(ofType(facingFoe().order(CHECK, 5, 6), "check")[0].passed).toBe(true);
  expect(ofType(facingFoe().order(CHECK, 6, 6), "check")[0]).toMatchObject({
    passed: false,
    margin: 1,
  });
});

test("morale.triggers: the first casualty counts once a turn, and a wound is no casualty", () => {
  const game = facingFoe({ hits: 2, figures: 40 });
  game.order(hits(1));
  expect(kinds(game.unit("a"))).toEqual([]);
  game.order(hits(1));
  expect(kinds(game.unit("a"))).toEqual(["firstCasualty"]);
  game.close();
  game.order(hits(2));
  expect(kinds(game.unit("a"))).toEqual([]);
  game.skipTo(2, "firstMove");
  game.order(hits(2));
  expect(kinds(game.unit("a"))).toEqual(["firstCasualty"]);
});

test("morale.triggers: the table can make it the first casualty of the battle", () => {
  const game = facingFoe({ lost: 1 }, [], { rules: { firstCasualtyEachTurn: false } });
  game.order(hits(1));
  expect(kinds(game.unit("a"))).toEqual([]);
});

test("morale.triggers: 4 hits in a step are not enough, and a fifth from another attack is", () => {
  const game = facingFoe({ hits: 9 });
  game.order(hits(4));
  expect(kinds(game.unit("a"))).toEqual([]);
  game.order(hits(1));
  expect(kinds(game.unit("a"))).toEqual(["heavyHits"]);
});

test("morale.triggers: losses that reach half, and the commander's death", () => {
  const game = facingFoe({ lost: 5 }, [hero("a2", 55, 50, { command: 10 })]);
  game.order(hits(1));
  game.order(hits(4, "a2"));
  expect(kinds(game.unit("a"))).toEqual(["firstCasualty", "halfLost", "commanderLost"]);
});

test('morale.triggers: a routed friend that comes within 3" counts once for that rout', () => {
  const game = facingFoe({ morale: "shaken" }, [troop("a2", 56.9, 60), troop("a3", 42.9, 60)]);
  game.order(CHECK, 10, 10);
  expect([kinds(game.unit("a2")), kinds(game.unit("a3"))]).toEqual([["routedFriend"], []]);
  game.skipTo(2, "firstMove");
  game.order(RALLY, 10, 10);
  expect(kinds(game.unit("a2"))).toEqual([]);
});

test("morale.cumulative: a cone of cold that kills five forces a single check, at −2", () => {
  const wizard = hero("b", 50, 45.5, { maztican: false, spells: [SPELLS.cone] });
  const game = warGame("magic", [
    troop("a", 50, 50, { figures: 30, frontage: 5 }),
    wizard,
    troop("b2", 9, 9),
  ]);
  const cast = { type: "cast", unit: "b", spell: "cone", points: [{ x: 50, y: 60 }] };
  // The cone ends at y = 51.5, and covers three figures in each of the first two ranks.
  const events = game.order(cast, [4, 4, 4, 4, 4, 1]);
  expect(ofType(events, "casualties")).toMatchObject([{ fallen: 5 }]);
  const checks = ofType(events, "check");
  expect(checks).toHaveLength(1);
  expect(kinds(checks[0])).toEqual(["firstCasualty", "heavyHits", "magicDeaths"]);
  expect(checks[0].morale).toMatchObject({ base: 11, modifiers: [{ value: -2 }], value: 9 });
});

test("morale.cumulative: it is optional for other armies", () => {
  const penalty = (maztican) => {
    const game = facingFoe({ maztican, figures: 40 }, [], { rules: { cumulativeForAll: false } });
    game.order(hits(5));
    return ofType(game.close(), "check")[0].morale.value - 11;
  };
  expect([penalty(true), penalty(false)]).toEqual([-1, 0]);
});

test("morale.cumulative: an immediate check is the step's check, and later triggers wait", () => {
  const game = facingFoe({ hits: 2, figures: 40 });
  game.order(hits(2));
  const [check] = ofType(
    game.order({ type: "frighten", unit: "a", fear: "horror", modifier: 0 }),
    "check",
  );
  expect(kinds(check)).toEqual(["firstCasualty", "horror"]);
  game.order(hits(3));
  expect(ofType(game.close(), "check")).toEqual([]);
  expect(ofType(game.close(), "check").map(kinds)).toEqual([["heavyHits"]]);
});

test("morale.modifiers: state, losses, and enemies on the flank or rear", () => {
  expect(modifiers(facingFoe({ morale: "shaken", lost: 3 }))).toEqual({
    shaken: -1,
    quarterLost: -1,
  });
  expect(modifiers(facingFoe({ morale: "routed", lost: 6 }))).toEqual({ routed: -2, halfLost: -2 });
  const flank = troop("b2", 52, 51.5, { facing: 90, frontage: 3 });
  expect(modifiers(facingFoe({}, [flank]))).toEqual({ enemyOnFlank: -1 });
  const rear = troop("b3", 50, 53, { facing: 180 });
  expect(modifiers(facingFoe({}, [flank, rear]))).toEqual({ enemyOnRear: -2 });
});

test("morale.maztican-melee: −1 in the melee step against a unit, and not against a hero", () => {
  const against = (step, foe, options) =>
    modifiers(warGame(step, [troop("a", 50, 50, options), foe]));
  expect(against("melee", troop("b", 50, 50))).toEqual({ mazticanMelee: -1 });
  expect(against("melee", hero("b", 50, 50))).toEqual({});
  expect(against("magic", troop("b", 50, 50))).toEqual({});
  expect(against("melee", troop("b", 50, 50), { maztican: false })).toEqual({});
});

test('morale.failure: a narrow miss gives up 4" of ground, and a miss by 3 costs a state too', () => {
  const [narrow, wide] = [facingFoe(), facingFoe()];
  narrow.order(CHECK, 6, 7);
  wide.order(CHECK, 7, 7);
  expect([narrow.unit("a").morale, ...narrow.front("a")]).toEqual(["good", 50, 54, 180]);
  expect([wide.unit("a").morale, ...wide.front("a")]).toEqual(["shaken", 50, 54, 180]);
});

test("morale.failure: it falls back from the main threat, keeping its facing", () => {
  const game = warGame("melee", [troop("b", 52, 51.5, { facing: 90 }), troop("a", 50, 50)]);
  // One hit on the flank and a failed save, three misses back, then a check of 9 failed by 1.
  game.order({ type: "resolveMelees" }, [4, 1, 1, 1], 1, times(3, 1), [5, 5]);
  expect(game.front("a")).toEqual([46, 50, 180]);
});

test.each([
  ["good", 8, 9, "shaken"],
  ["good", 9, 9, "routed"],
  ["shaken", 6, 6, "shaken"],
  ["shaken", 6, 7, "routed"],
])(
  "morale.failure: %s at ML 11 and hemmed in, a unit that rolls %i and %i is %s",
  (morale, one, two, after) => {
    const game = facingFoe({ morale }, [troop("a2", 50, 56)]);
    game.order(CHECK, one, two);
    expect(game.unit("a").morale).toBe(after);
  },
);

test("morale.failure: one that cannot fall back is shaken where it stands", () => {
  for (const roll of [6, 8]) {
    const game = facingFoe({}, [troop("a2", 50, 56)]);
    game.order(CHECK, roll, roll);
    expect([game.unit("a").morale, ...game.front("a")]).toEqual(["shaken", 50, 50, 180]);
  }
  const atEdge = warGame("firstMove", [troop("a", 50, 94), troop("b", 50, 30)]);
  atEdge.order(CHECK, 6, 6);
  expect(atEdge.unit("a").morale).toBe("shaken");
});

test("morale.shaken: no charge, no move into contact, and none of the extra fighters", () => {
  const units = (y) => [troop("a", 50, 50, { morale: "shaken", frontage: 6 }), troop("b", 50, y)];
  const charge = { type: "declareCharge", unit: "a", target: "b" };
  expect(warGame("charge", units(45)).refused(charge)).toBe("needsGoodOrder");
  const moving = warGame("firstMove", units(45));
  expect(moving.refused(moving.shift("a", 0, -5))).toBe("shakenContact");
  const fighting = warGame("melee", units(50));
  expect(meleeAttacks(fighting.board, fighting.unit("a"))[0].figures).toHaveLength(4);
});

test("morale.rout: it turns and runs its MV at once, through friends, and again if unrallied", () => {
  const game = facingFoe({ morale: "shaken" }, [troop("a2", 50, 55)]);
  game.order(CHECK, 10, 10);
  expect(game.unit("a")).toMatchObject({ morale: "routed", y: expect.closeTo(63.5), facing: 0 });
  game.order(hits(1));
  expect(kinds(game.unit("a"))).toEqual([]);
  game.skipTo(2, "firstMove");
  game.close(10, 10);
  expect(game.unit("a").y).toBeCloseTo(75.5);
});

test("morale.rout: off the table it is gone, and with its way barred it is destroyed", () => {
  const near = warGame("firstMove", [troop("a", 50, 90, { morale: "shaken" }), troop("b", 50, 30)]);
  near.order(CHECK, 10, 10);
  expect(near.unit("a").presence).toBe("fled");

  const line = troop("b2", 50, 54, { facing: 180, figures: 100, frontage: 100 });
  const lake = { ground: [patch("deepWater", 0, 55, 100, 60)] };
  for (const game of [
    facingFoe({ morale: "shaken" }, [line]),
    facingFoe({ morale: "shaken" }, [], lake),
  ]) {
    expect(notices(game.order(CHECK, 10, 10))).toContain("trapped");
    expect(game.unit("a").lost).toBe(12);
  }
});

test("morale.rally: Mazticans add 1 when shaken, and 2 when routed", () => {
  const target = (options) => ofType(facingFoe(options).order(RALLY), "check")[0].morale.value;
  expect(target({ morale: "shaken" })).toBe(11 - 1 + 1);
  expect(target({ morale: "routed" })).toBe(11 - 2 + 2);
  expect(target({ morale: "routed", maztican: false })).toBe(11 - 2);
});

test("morale.rally: a pass moves up one state, takes the move, and frees a router's facing", () => {
  const game = facingFoe({ morale: "routed", facing: 0 });
  game.order(RALLY, 5, 6);
  expect(game.unit("a")).toMatchObject({ morale: "shaken", facing: 180 });
  expect(game.refused(game.shift("a", 0, -1))).toBe("halted");
  game.order({ type: "wheel", unit: "a", degrees: 70 });
  expect(game.unit("a").facing).toBe(250);
});

test("morale.rally: not in contact, and not after moving", () => {
  expect(facingFoe({ morale: "shaken" }, [troop("b2", 50, 50)]).refused(RALLY)).toBe("inContact");
  const game = facingFoe({ morale: "shaken" });
  game.order(game.shift("a", 0, -1));
  expect(game.refused(RALLY)).toBe("needsWholeMove");
});

test("morale.gates: a failed rally lowers nothing, is tried once, and leaves the step's check", () => {
  const game = facingFoe({ morale: "shaken" }, [troop("a2", 20, 50)]);
  game.order(RALLY, 10, 10);
  expect(game.unit("a").morale).toBe("shaken");
  expect(game.refused(RALLY)).toBe("triedRally");
  game.order(hits(1));
  expect(ofType(game.close(), "check")).toMatchObject([{ purpose: "morale" }]);
});

test("hero.stats: a hero never checks morale", () => {
  const game = facingFoe({}, [hero("a2", 20, 50, { hits: 9 })]);
  game.order(hits(8, "a2"));
  expect(ofType(game.close(), "check")).toEqual([]);
  expect(game.refused({ ...CHECK, unit: "a2" })).toBe("neverChecks");
});

test("hero.command: +1 within a friendly commander's diameter", () => {
  // The unit's flank is at x = 52, and a diameter of 10" reaches 5".
  const led = (id, x) => modifiers(facingFoe({}, [hero(id, x, 51, { command: 10 })]));
  expect([led("a2", 57), led("a2", 57.1), led("b2", 57)]).toEqual([{ commander: 1 }, {}, {}]);
});
