import { previewManoeuvre } from "../battle/orders.ts";
import { bearing } from "../geometry/point.ts";
import { expect, test } from "vitest";
import {
  hero,
  knights,
  notices,
  ofType,
  patch,
  plague,
  reasons,
  times,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { survivorsOf } from "../army/aftermath.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { runToWithin } from "../geometry/contact.ts";
import { rect, shifted } from "../geometry/rect.ts";
import { shapesContain } from "../geometry/shape.ts";
import { footprint } from "../unit/footprint.ts";
import { whereabouts } from "../unit/unit.ts";
import { allowanceOf } from "./allowance.ts";
import { reachOf } from "./reach.ts";

const LEVY = { training: "irregular", formation: "irregular" };
const open = (options, more = [], extra) =>
  warGame("firstMove", [troop("a", 50, 50, options), troop("b", 10, 10), ...more], extra);
const cost = (game, order) => previewManoeuvre(game.board, { unit: "a", ...order }).cost;

test("move.allowance: up to MV in the own step, in one go or in several", () => {
  const game = open();
  expect(game.refused(game.shift("a", 0, -12.1))).toBe("tooFar");
  expect(game.refused(game.shift("b", 0, 1))).toBe("notYourStep");
  game.order(game.shift("a", 0, -7));
  expect(game.refused(game.shift("a", 0, -5.1))).toBe("tooFar");
  game.order(game.shift("a", 0, -40, { upTo: true }));
  expect(game.front("a")).toEqual([50, 38, 180]);
});

test("move.allowance: a drift of 45° keeps the facing, and a wider one needs a wheel", () => {
  const [drift, turn] = [open(), open()];
  drift.order(drift.shift("a", 6, -6));
  expect(drift.front("a")).toEqual([56, 44, 180]);
  const moves = ofType(turn.order(turn.shift("a", 6, -3)), "move");
  expect(moves.map(({ how }) => how)).toEqual(["wheel", "advance"]);
  expect(turn.unit("a")).toMatchObject({ x: expect.closeTo(56), y: expect.closeTo(48.5) });
});

test("move.allowance: a unit passes through no friend, but slides along one", () => {
  const game = open({}, [troop("a2", 50, 44), troop("a3", 54, 50)]);
  expect(game.refused(game.shift("a", 0, -11))).toBe("blocked");
  game.order(game.shift("a", 0, -11, { upTo: true }));
  expect(game.front("a")).toEqual([50, 47, 180]);
});

test("move.allowance: it stops on touching an enemy, and squares up to it", () => {
  const game = open({}, [troop("b2", 50, 44, { facing: 30 })]);
  game.order(game.shift("a", 0, -30));
  expect(game.unit("a").facing).toBeCloseTo(210);
  expect(meleeAttacks(game.board, game.unit("a"))[0].target).toBe("b2");
});

test("move.allowance: a refused order changes nothing, and the GM's overruling is recorded", () => {
  const game = open();
  const order = game.shift("a", 0, -20);
  expect(() => game.order(order)).toThrow("tooFar");
  expect(game.board.takeChanges()).toEqual({ battle: null, units: [], areas: [] });
  expect(game.overrule(order)[0]).toMatchObject({
    type: "overruled",
    refusal: { reason: "tooFar" },
  });
  expect(game.front("a")).toEqual([50, 30, 180]);
  expect(() => game.overrule(game.shift("a", 0, -40))).toThrow("offTable");
});

test("move.allowance: the reach outline holds the places that a move can get to", () => {
  const game = open();
  const reach = [{ type: "polygon", points: reachOf(game.board, game.unit("a")) }];
  const inside = (south) => shapesContain(reach, { x: 50, y: 51.5 + south });
  expect([-12.1, -11.9, 5.9, 6.1].map(inside)).toEqual([false, true, true, false]);
});

test("move.allowance: between two neighbours the reach outline is a lane, and never doubles back", () => {
  const wide = { figures: 24, frontage: 6 };
  const line = [troop("a", 50, 50, wide), troop("a2", 43, 50, wide), troop("a3", 57, 50, wide)];
  const { board } = warGame("firstMove", line);
  const points = reachOf(board, line[0]).filter(({ x, y }) => x !== 50 || y !== 52);
  const turns = points.map((point) => Math.round(bearing(line[0], point) + 180) % 360);
  expect(turns).toEqual(turns.toSorted((a, b) => a - b));
  // Until it is clear of them, it can shift only the 1" that lies between.
  const abreast = points.filter(({ y }) => Math.abs(y - 52) < 4);
  expect(Math.max(...abreast.map(({ x }) => Math.abs(x - 50)))).toBeCloseTo(1);
});

test("move.turning: a wheel turns on the inner corner, and costs the outer figure's arc", () => {
  const game = open();
  expect(cost(game, { type: "wheel", degrees: 90 })).toBeCloseTo((4 * Math.PI) / 2);
  game.order({ type: "wheel", unit: "a", degrees: 90 });
  expect(game.front("a")).toEqual([52, 48, 270]);
});

test('move.turning: a face costs 2" or 4", an about face 4" or 8"', () => {
  const costs = (game) => ["left", "about"].map((turn) => cost(game, { type: "face", turn }));
  expect(costs(open())).toEqual([2, 4]);
  expect(costs(open(LEVY))).toEqual([4, 8]);
  expect(open({ ...LEVY, move: 6 }).refused({ type: "face", unit: "a", turn: "about" })).toBe(
    "tooFar",
  );
});

test('move.turning: a line of two ranks turns right into a column of three for 2" + 1"', () => {
  const game = open({ frontage: 6 });
  game.order({ type: "face", unit: "a", turn: "right" });
  game.order({ type: "reform", unit: "a", frontage: 3 });
  expect(game.unit("a")).toMatchObject({ facing: 270, frontage: 3, thisTurn: { spent: 3 } });
  expect(cost(open(), { type: "reform", formation: "skirmish" })).toBe(6);
});

test("move.rear: it keeps the facing, at double cost", () => {
  const game = open();
  expect(game.refused({ type: "marchRear", unit: "a", inches: 6.1 })).toBe("tooFar");
  game.order(game.shift("a", 0, 6));
  expect(game.front("a")).toEqual([50, 56, 180]);
});

test('move.disengage: a withdrawal is 4" back, and is attacked only in second movement', () => {
  const withdraw = (step, first) => {
    const game = warGame(step, [troop("a", 50, 50), troop("b", 50, 50)], { first });
    expect(game.refused(game.shift("a", 0, 2))).toBe("engaged");
    const attacks = ofType(game.order({ type: "withdraw", unit: "a" }), "attack");
    expect(game.front("a")).toEqual([50, 54, 180]);
    return attacks.map(({ unit }) => unit);
  };
  expect([withdraw("firstMove", "a"), withdraw("secondMove", "b")]).toEqual([[], ["b"]]);
});

test("move.disengage: a fleeing unit takes a free attack before it faces about and runs", () => {
  const game = open({}, [troop("b2", 50, 50)]);
  game.order({ type: "flee", unit: "a" }, [4, 4, 1, 1]);
  expect(game.unit("a")).toMatchObject({ lost: 2, facing: 0, y: expect.closeTo(63.5) });
});

test('move.forced: +6" in good order, 3" from enemies, with a check after', () => {
  const game = open();
  game.order(game.shift("a", 0, -18, { forced: true }));
  expect(ofType(game.close(), "check")[0].triggers).toMatchObject([{ kind: "forcedMarch" }]);

  const near = open({}, [troop("b2", 50, 34)]);
  expect(near.refused(near.shift("a", 0, -13.5, { forced: true }))).toBe("keepAway");
  near.order(near.shift("a", 0, -18, { forced: true, upTo: true }));
  expect(near.front("a")).toEqual([50, 37, 180]);
  const shaken = open({ morale: "shaken" });
  expect(shaken.refused(shaken.shift("a", 0, -1, { forced: true }))).toBe("needsGoodOrder");
});

test("move.forced: one that is stopped within its ordinary move costs no check", () => {
  const behind = (gap) => open({}, [troop("a2", 50, 47 - gap)]);
  const march = (game) => game.shift("a", 0, -18, { forced: true, upTo: true });
  const stuck = behind(0.02);
  expect(stuck.refused(march(stuck))).toBe("blocked");
  const short = behind(5);
  expect(short.order(march(short))).toMatchObject([{ how: "advance", inches: 5 }]);
  expect(short.unit("a")).toMatchObject({ triggers: [], thisTurn: { forcedMarch: false } });
  const far = behind(13);
  far.order(march(far));
  expect(far.unit("a").triggers).toMatchObject([{ kind: "forcedMarch" }]);
});

test("move.disengage: a flight stops short of another enemy", () => {
  const game = open({}, [troop("b2", 50, 50), troop("b3", 50, 58, { facing: 150 })]);
  expect(notices(game.order({ type: "flee", unit: "a" }))).not.toContain("contact");
  expect([game.unit("a").facing, enemiesTouching(game.board, game.unit("a"))]).toEqual([0, []]);
});

test("move.disengage: a flight brushes past an enemy that is not in its way", () => {
  const game = open({}, [troop("b2", 50, 50), troop("b3", 54.05, 58)]);
  game.order({ type: "flee", unit: "a" });
  expect(game.unit("a").y).toBeCloseTo(63.5);
});

test("unit.footprint: one that stopped at the limit of contact grazes again, at any angle", () => {
  const size = { width: 4, depth: 3 };
  for (let facing = 0; facing < 360; facing += 0.7) {
    const start = rect({ x: 50, y: 50, facing }, size);
    const other = shifted(start, start.right, 9);
    const beside = shifted(start, start.right, runToWithin(start, start.right, other, 0.1));
    const back = shifted(beside, start.forward, -5);
    expect(runToWithin(back, start.forward, other, 0.1)).toBeCloseTo(2, 1);
  }
});

const nearHome = (options, more = [], extra) =>
  warGame(
    "firstMove",
    [troop("a", 50, 93, options), troop("a9", 9, 50), troop("b", 9, 9), ...more],
    extra,
  );

test("move.leaving: a unit that is sent over its home edge pays as far as the edge, and is out", () => {
  const game = nearHome();
  expect(game.refused(game.shift("a", 0, 4.5))).toBe("offTable");
  const events = game.order(game.shift("a", 0, 6));
  expect(events).toMatchObject([
    { how: "marchRear", inches: 4, cost: 8 },
    { notice: "marchesOff" },
  ]);
  expect([whereabouts(game.unit("a")), survivorsOf([game.unit("a")]).figures]).toEqual([
    "withdrawn",
    12,
  ]);
  expect(game.refused(game.shift("a", 0, -1))).toBe("fled");
});

test("move.leaving: not by another edge, not by stopping short, and not beyond its move", () => {
  const game = nearHome({ move: 6 });
  expect(game.refused(game.shift("a", 0, 6))).toBe("tooFar");
  expect(() => game.overrule(game.shift("a9", -20, -20))).toThrow("offTable");
  expect(notices(game.overrule(game.shift("a", 0, 6)))).toEqual(["marchesOff"]);

  const wary = nearHome();
  wary.order(wary.shift("a", 0, 30, { upTo: true }));
  expect([wary.front("a"), wary.unit("a").presence]).toEqual([[50, 97, 180], "present"]);
  expect(notices(wary.order(wary.shift("a", 0, 30)))).toEqual(["marchesOff"]);
});

test("move.leaving: a flight can end off the table, and pestilence can keep a unit on it", () => {
  const game = nearHome({}, [troop("b2", 50, 93)]);
  expect(notices(game.order({ type: "flee", unit: "a", inches: 8 }))).toContain("marchesOff");
  const timid = nearHome({}, [], { areas: [plague(45, 97, 55, 100)] });
  timid.order(timid.shift("a", 0, 6), 10, 10);
  expect(timid.unit("a").presence).toBe("present");
});

test("terrain.effects: each kind of ground has its cost", () => {
  const across = (terrain, options) => {
    const game = open(options, [], { ground: [patch(terrain, 0, 46, 100, 48)] });
    return cost(game, game.shift("a", 0, -6));
  };
  const costs = ["lightForest", "denseForest", "rough", "swamp", "hill"].map((kind) =>
    across(kind),
  );
  expect(costs).toEqual([7, 8, 8, 8, 6].map((inches) => expect.closeTo(inches)));
  expect(across("swamp", { traits: ["cavalry"] })).toBeCloseTo(10);
});

test("terrain.effects: deep water is impassable, and swamp is +1 AR in melee", () => {
  const game = open({}, [], { ground: [patch("deepWater", 51, 40, 60, 45)] });
  expect(game.refused(game.shift("a", 0, -6))).toBe("impassable");
  game.order(game.shift("a", 0, -6, { upTo: true }));
  expect(game.front("a")).toEqual([50, 45, 180]);
  expect(game.refused(game.shift("a", 0, -1))).toBe("impassable");

  const bog = open({}, [troop("b2", 50, 50)], { ground: [patch("swamp", 0, 40, 100, 50)] });
  expect(reasons(meleeAttacks(bog.board, bog.unit("a"))[0].armor.modifiers)).toEqual({ swamp: 1 });
});

test("undead.rules: no charge and no check; half effect without a foreign cleric", () => {
  const effect = (...leaders) => {
    const game = open({ traits: ["undead"] }, [troop("b2", 50, 50), ...leaders]);
    const unit = game.unit("a");
    return [allowanceOf(game.board, unit), meleeAttacks(game.board, unit)[0].pools[0].dice];
  };
  const leader = (options) => hero("a2", 55, 52, { command: 12, ...options });
  expect(effect()).toEqual([6, 2]);
  expect(effect(leader({ calling: "priest" }))).toEqual([6, 2]);
  expect(effect(leader({ calling: "cleric", maztican: false }))).toEqual([12, 4]);

  const game = warGame("charge", [troop("a", 50, 50, { traits: ["undead"] }), troop("b", 50, 45)]);
  expect(game.refused({ type: "declareCharge", unit: "a", target: "b" })).toBe("undeadCharge");
  game.order({ type: "applyHits", unit: "a", hits: 8, saves: false, magic: true });
  expect(game.unit("a").triggers).toEqual([]);
});

const CHANGE = { type: "changeForm", unit: "a" };
const knightly = (options, more = []) =>
  warGame("firstMove", [knights("a", 50, 50, options), troop("b", 10, 10), ...more]);

test("knight.forms: a change keeps figures, wounds and morale, and takes half of the move", () => {
  const game = knightly({ lost: 2, wounds: 3, morale: "shaken" });
  game.order(game.shift("a", 0, -2));
  expect(notices(game.order(CHANGE))).toEqual(["jaguar"]);
  expect(game.unit("a")).toMatchObject({ form: "animal", lost: 2, wounds: 3, morale: "shaken" });
  // A sixth and a half are spent, which leaves a third of the jaguar's 18".
  expect(previewManoeuvre(game.board, game.shift("a", 0, -1)).left).toBeCloseTo(5);
  expect(game.refused(CHANGE)).toBe("changedAlready");
});

test("knight.forms: not with 3 Hits, not after more than half a move, not aloft", () => {
  expect(knightly({ hits: 3 }).refused(CHANGE)).toBe("tooFewHits");
  const game = knightly();
  game.order(game.shift("a", 0, -7));
  expect(game.refused(CHANGE)).toBe("noMoveLeft");
  expect(knightly({ knighthood: "eagle", form: "animal", altitude: "low" }).refused(CHANGE)).toBe(
    "mustLand",
  );
});

test("knight.roles: regular, irregular or skirmish formation, or a hero who never checks", () => {
  for (const formation of ["irregular", "skirmish"]) {
    expect(knightly().refused({ type: "reform", unit: "a", formation })).toBeUndefined();
  }
  const lord = knightly({ asHero: true, figures: 1 });
  expect(lord.refused({ type: "forceCheck", unit: "a", modifier: 0 })).toBe("neverChecks");
  expect(lord.refused(CHANGE)).toBeUndefined();
});

const EAGLES = { knighthood: "eagle", form: "animal" };
const climb = (altitude) => ({ type: "climb", unit: "a", altitude });

test("flying.rules: a level costs a third of MV, and a flier passes over units and terrain", () => {
  const game = warGame("firstMove", [knights("a", 50, 50, EAGLES), troop("b", 50, 45)], {
    ground: [patch("deepWater", 0, 35, 100, 40)],
  });
  game.order(climb("low"));
  expect(game.refused(game.shift("a", 0, -20.1))).toBe("tooFar");
  game.order(game.shift("a", 0, -7));
  expect(game.refused(climb("landed"))).toBe("blocked");
  game.order(game.shift("a", 0, -13));
  expect(game.front("a")).toEqual([50, 30, 180]);
});

test("flying.rules: landed eagles that flee take the blows, and then fly over what is behind", () => {
  const game = knightly(EAGLES, [troop("b2", 50, 50), troop("a2", 50, 53)]);
  const events = game.order({ type: "flee", unit: "a" });
  expect(notices(events)).toEqual(["partingBlows", "takesWing"]);
  // Taking off costs a third of 30".
  expect(game.unit("a")).toMatchObject({ altitude: "low", facing: 0, y: expect.closeTo(51 + 20) });
});

test("flying.rules: a pass-by attack is at half dice, and is answered at half dice", () => {
  const game = knightly({ ...EAGLES, altitude: "low" }, [troop("b2", 50, 52)]);
  const events = game.order({ type: "passBy", unit: "a", target: "b2" }, times(4, 1));
  expect(ofType(events, "attack").map(({ unit, pools }) => [unit, pools[0].dice])).toEqual([
    ["a", 2],
    ["b2", 2],
  ]);
  expect(game.refused({ type: "passBy", unit: "a", target: "b2" })).toBe("alreadyFought");
});

test("flying.rules: a high flier is shot at as at long range", () => {
  const bows = { missile: "bow", missileAttack: "6", range: { short: 5, medium: 10, long: 15 } };
  const dice = (altitude) => {
    const game = warGame("missile", [
      knights("a", 50, 50, { ...EAGLES, altitude }),
      troop("b", 50, 47, { ...bows, frontage: 6 }),
    ]);
    return ofType(game.order({ type: "shoot", unit: "b", target: "a" }), "attack")[0].pools[0].dice;
  };
  expect([dice("low"), dice("high")]).toEqual([6, 2]);
});

test("flying.eagles: only they are spared the morale penalty of flight", () => {
  const penalty = (game) =>
    reasons(
      ofType(game.order({ type: "forceCheck", unit: "a", modifier: 0 }), "check")[0].morale
        .modifiers,
    );
  expect(penalty(knightly({ ...EAGLES, altitude: "low" }))).toEqual({});
  expect(penalty(open({ fly: 18, altitude: "low" }))).toEqual({ inFlight: -1 });
});

test("turn.steps: during deployment a unit is placed, turned and reformed for nothing", () => {
  const game = warGame("deployment", [troop("a", 50, 50), troop("b", 10, 10)]);
  game.order(game.shift("a", 30, 30));
  game.order({ type: "wheel", unit: "a", degrees: 90 });
  game.order({ type: "reform", unit: "a", frontage: 12 });
  expect(game.unit("a")).toMatchObject({ facing: 270, thisTurn: { spent: 0, moved: false } });
  expect(footprint(game.unit("a")).width).toBe(12);
  expect(game.refused({ type: "deploy", unit: "a", x: 10, y: 9, facing: 0 })).toBe("blocked");
});

test("move.allowance: a move may end flush with a friend, but not a hair inside it", () => {
  const game = warGame("firstMove", [troop("a", 50, 60), troop("a2", 50, 52), troop("b", 50, 10)]);
  expect(game.refused(game.shift("a", 0, -5))).toBeUndefined();
  expect(game.refused(game.shift("a", 0, -5.0003))).toBe("blocked");
});
