import { expect, test } from "vitest";
import { invariants } from "../../../test/support/invariants.ts";
import {
  BOWS,
  building,
  notices,
  ofType,
  patch,
  reasons,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { GENERAL } from "../../opponent/general.ts";
import { playOut } from "../../opponent/play-out.ts";
import { BLANK_ABILITY, newEffect } from "../ability/effect.ts";
import { meleeArmor, missileArmor } from "../combat/armor.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { meleeAttacks } from "../combat/melee.ts";
import { canSee } from "../combat/sight.ts";
import { seededDice } from "../dice.ts";
import { outline, outlineContains, outlineTouches, without } from "../geometry/outline.ts";
import { corners, rect } from "../geometry/rect.ts";
import { ringsContain } from "../geometry/shape.ts";
import { obstaclesTo } from "../movement/obstacles.ts";
import { edgeGoal, findWay } from "../movement/way.ts";
import { footprint } from "../unit/footprint.ts";
import { levelOf } from "./height.ts";

// A troop is 4" wide and 3" deep, has MV 12, and is placed by its front. Side "a" faces north.
const own = (ground, fields) => ({ ...ground, own: fields });
const crosses = (terrain) => ({
  abilities: [
    {
      ...BLANK_ABILITY,
      effects: [newEffect({ stat: "terrainCost", when: { terrain: [terrain] } })],
    },
  ],
});
const LADDERS = crosses("rampart");
const RIVER = patch("deepWater", 0, 44, 100, 48);
const RAMPART = patch("rampart", 0, 45, 100, 49);
const LOW_WALL = patch("lowWall", 40, 47.5, 60, 48);

function marching(ground, options = {}, others = [], y = 50) {
  return warGame("firstMove", [troop("a", 50, y, options), troop("b9", 90, 5), ...others], {
    ground,
  });
}

function march(game, inches) {
  return ofType(game.order(game.shift("a", 0, -inches)), "move")[0];
}

function refused(game, inches) {
  return game.refused(game.shift("a", 0, -inches));
}

function sees(ground, others = []) {
  const { board, unit } = warGame(
    "missile",
    [troop("a", 50, 60, BOWS), troop("b", 50, 45), ...others],
    { ground },
  );
  const both = [canSee(board, unit("a"), unit("b")), canSee(board, unit("b"), unit("a"))];
  expect(both[0]).toBe(both[1]);
  return both[0];
}

test("terrain.effects: a road, a bridge and a ford replace what is beneath, for a unit that fits", () => {
  const forest = patch("denseForest", 0, 44, 100, 48);
  expect(march(marching([forest]), 7).tolls).toEqual([
    { terrain: "denseForest", name: "", cost: 4 },
  ]);
  expect(march(marching([patch("road", 47, 0, 53, 100), forest]), 7).cost).toBe(7);
  expect(march(marching([forest, patch("road", 49, 0, 52, 100)]), 7).cost).toBe(11);

  expect(refused(marching([RIVER]), 7)).toBe("impassable");
  // The bridge ends flush with both banks, and is just as wide as the unit.
  expect(march(marching([RIVER, patch("bridge", 48, 44, 52, 48)]), 10).cost).toBe(10);
  expect(refused(marching([RIVER, patch("bridge", 49, 43, 52, 49)]), 7)).toBe("impassable");
  expect(march(marching([RIVER, patch("ford", 47, 44, 53, 48)]), 7).cost).toBe(11);
  expect(march(marching([RIVER], crosses("deepWater")), 7).cost).toBe(7);
});

test("terrain.effects: a causeway ends at a gap, unless that is bridged", () => {
  const causeway = [
    patch("deepWater", 0, 20, 100, 80),
    patch("road", 47, 46, 53, 90),
    patch("road", 47, 10, 53, 44),
  ];
  const game = marching(causeway);
  game.order(game.shift("a", 0, -10, { upTo: true }));
  expect(game.front("a")).toEqual([50, 46, 180]);
  expect(march(marching([...causeway, patch("bridge", 47, 44, 53, 46)]), 10).cost).toBe(10);
});

test("terrain.effects: a GM's own kind goes by its name, and by its own numbers", () => {
  const scree = own(patch("hill", 0, 44, 100, 48), { name: "Scree", cost: 3, crossing: "foot" });
  expect(march(marching([scree]), 4)).toMatchObject({
    cost: 8,
    tolls: [{ name: "Scree", cost: 4 }],
  });
  expect(refused(marching([scree], { traits: ["cavalry"] }), 4)).toBe("footOnly");
  expect(march(marching([scree], crosses("Scree")), 4).cost).toBe(4);
  const lava = own(RIVER, { name: "Lava" });
  expect(refused(marching([lava], crosses("deepWater")), 4)).toBe("closedGround");
  expect(refused(marching([own(RIVER, { crossing: "b" })]), 4)).toBe("heldAgainst");
  expect(refused(marching([own(RIVER, { crossing: "a" })]), 4)).toBeUndefined();
});

test("terrain.effects: a low wall costs 2 inches once, stops a charge, and covers those behind it", () => {
  const game = marching([LOW_WALL]);
  expect([2, 0.2, 5].map((inches) => march(game, inches).cost)).toEqual([2, 2.2, 5]);

  const units = [
    troop("a", 50, 55, BOWS),
    troop("b", 50, 47.5),
    troop("a2", 50, 35, { facing: 0 }),
  ];
  const { board, unit, ...held } = warGame("charge", units, { ground: [LOW_WALL] });
  expect(held.refused({ type: "declareCharge", unit: "a", target: "b" })).toBe("chargeStopped");
  expect(held.refused({ type: "declareCharge", unit: "a2", target: "b" })).toBeUndefined();
  expect(canSee(board, unit("a"), unit("b"))).toBe(true);
  const cover = (from, at) => reasons(missileArmor(board, unit(from), unit(at)).modifiers);
  expect([cover("a", "b"), cover("a2", "b"), cover("b", "a")]).toEqual([
    { behindWall: -1 },
    {},
    {},
  ]);

  const fight = marching([LOW_WALL], {}, [troop("b", 50, 47.5)]);
  march(fight, 2.5);
  const armor = (from, at) =>
    reasons(meleeArmor(fight.board, fight.unit(from), fight.unit(at)).modifiers);
  expect([armor("a", "b"), armor("b", "a")]).toEqual([{ behindWall: -1 }, {}]);
});

test("terrain.effects: a rampart takes ladders, raised early, and 2 inches for each level", () => {
  expect(refused(marching([RAMPART]), 3)).toBe("needsLadders");
  expect(march(marching([RAMPART], LADDERS), 3).cost).toBe(7);
  expect(
    march(marching([own(RAMPART, { height: 3 }), patch("hill", 0, 40, 100, 60)], LADDERS), 3).cost,
  ).toBe(7);
  const late = marching([RAMPART], LADDERS, [], 53);
  expect(refused(late, 5)).toBe("climbsLate");
  expect(march(late, 4).cost).toBe(4);
  const sidling = marching([RAMPART], LADDERS);
  expect(sidling.refused({ type: "wheel", unit: "a", degrees: 45 })).toBe("climbStraight");
  // A road over it is a ramp, and the way down is free.
  expect(march(marching([RAMPART, patch("road", 47, 45, 53, 55)]), 4).cost).toBe(4);
  expect(march(marching([RAMPART], {}, [], 45.5), 6).cost).toBe(6);
});

test("terrain.effects: only those on ladders fight the troops on a rampart, who have the better of it", () => {
  const defenders = troop("b", 50, 49, { figures: 18, frontage: 6 });
  expect(refused(marching([RAMPART], {}, [defenders]), 1)).toBe("partedByWall");
  const below = marching([RAMPART], {}, [defenders], 49);
  expect(enemiesTouching(below.board, below.unit("a"))).toEqual([]);

  const { board, unit, ...game } = marching([RAMPART], { ...LADDERS, weapon: "spear" }, [
    defenders,
  ]);
  expect(notices(game.order(game.shift("a", 0, -1)))).toEqual(["contact"]);
  expect([levelOf(board, unit("a")), levelOf(board, unit("b"))]).toEqual([0, 2]);
  const [attack] = meleeAttacks(board, unit("a"));
  expect(attack.figures).toHaveLength(4);
  expect(reasons(attack.armor.modifiers)).toEqual({ highGround: -1, behindWall: -2 });
  expect(meleeAttacks(board, unit("b"))[0].armor.modifiers).toEqual([]);
});

test("terrain.effects: a gate opens to its own side, and a breach is rough going", () => {
  const ground = [RAMPART, patch("gate", 47, 44, 53, 50)];
  const gate = (id) => building(id, 50, 46, "door", { facing: 180 });
  expect(refused(marching(ground, {}, [gate("bGate")]), 9)).toBe("blocked");
  const friends = marching(ground, {}, [gate("aGate")]);
  expect(march(friends, 4).cost).toBe(4);
  expect(levelOf(friends.board, friends.unit("a"))).toBe(0);
  expect(march(marching([RAMPART, patch("breach", 47, 45, 53, 49)]), 6).cost).toBe(10);
});

test("missile.sight: a hill hides what is behind it, and its troops see over those below", () => {
  const ridge = patch("hill", 0, 50, 100, 54);
  const stand = patch("hill", 0, 58, 100, 70);
  const screen = troop("a2", 50, 52, { figures: 30, frontage: 30 });
  const wood = patch("denseForest", 0, 48, 100, 56);
  expect([sees([]), sees([ridge]), sees([stand])]).toEqual([true, false, true]);
  expect([sees([], [screen]), sees([stand], [screen])]).toEqual([false, true]);
  const high = own(stand, { height: 2 });
  expect([sees([ridge, stand]), sees([ridge, high])]).toEqual([false, true]);
  expect([sees([wood, stand]), sees([wood, high])]).toEqual([false, true]);
  const game = warGame("charge", [troop("a", 50, 60), troop("b", 50, 45)], { ground: [ridge] });
  expect(game.refused({ type: "declareCharge", unit: "a", target: "b" })).toBe("hiddenBy");
});

test("melee.facing: on a stepped pyramid, the higher step has the higher ground", () => {
  const ground = [patch("hill", 30, 30, 70, 70), own(patch("hill", 40, 40, 60, 50), { height: 2 })];
  const { board, unit } = warGame("melee", [troop("a", 50, 50), troop("b", 50, 50)], { ground });
  expect(reasons(meleeArmor(board, unit("a"), unit("b")).modifiers)).toEqual({ highGround: -1 });
  expect(meleeArmor(board, unit("b"), unit("a")).modifiers).toEqual([]);
});

test("terrain.effects: the computer storms a wall with ladders, and nobody without them gets up", () => {
  const ground = [RAMPART, patch("gate", 68, 44, 74, 50)];
  const units = [
    troop("a", 50, 60, { ...LADDERS, attack: "10", ml: 16 }),
    troop("a2", 40, 58),
    troop("a3", 58, 62, BOWS),
    troop("b", 50, 49),
    troop("b2", 40, 49, BOWS),
    building("bGate", 71, 48, "door"),
  ];
  let assaults = 0;
  for (let seed = 0; seed < 3; seed++) {
    const rules = { armyBreaksAt: 100, routMargin: 99 };
    const state = warGame("charge", units, { ground, rules, turnLimit: 6 }).board.state();
    const check = invariants(state);
    const board = playOut(
      state,
      { a: GENERAL, b: GENERAL },
      seededDice(seed),
      (now, order, outcome) => {
        check(now, order, outcome);
        const blows = ofType(outcome.events, "attack").filter(({ kind }) => kind === "melee");
        assaults += blows.filter(
          ({ armor }) => armor && reasons(armor.modifiers).behindWall,
        ).length;
        expect([levelOf(now, now.unit("a2")), levelOf(now, now.unit("a3"))]).toEqual([0, 0]);
      },
    );
    expect(board.battle.result).not.toBeNull();
  }
  expect(assaults).toBeGreaterThan(0);
});

function blob(x, y, radius, count) {
  return Array.from({ length: count }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / count;
    const reach = radius + 0.5 * Math.sin(7 * angle) + 0.03 * Math.sin(corner ** 2);
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

test("morale.rout: a way goes by the bridge or the gate, and round a freehand lake", () => {
  const north = (ground, options) => {
    const { board, unit } = marching(ground, options, [], 60);
    const box = footprint(unit("a"));
    return findWay(board, box, edgeGoal(board, box, 180), obstaclesTo(board, unit("a")));
  };
  // Its front goes 20" east and 12" north to the bridge, and 48" on.
  expect(north([RIVER, patch("bridge", 68, 43, 74, 49)]).inches).toBeCloseTo(
    Math.hypot(20, 12) + 48,
  );
  expect(north([RAMPART, patch("gate", 68, 44, 74, 50)]).inches).toBeCloseTo(
    Math.hypot(20, 11) + 49,
  );
  expect(north([RAMPART]).closedBy.hindrance.terms).toEqual({ terrain: "Terrain.rampart" });
  expect(north([RIVER], crosses("deepWater")).inches).toBeCloseTo(60);
  const { inches } = north([{ ...RIVER, rings: [blob(50, 40, 10, 5000)] }]);
  expect(inches).toBeGreaterThan(62);
  expect(inches).toBeLessThan(66);
});

test("terrain.effects: a cut outline holds just the points of one ring that are not in the others", () => {
  const dice = seededDice(5);
  const [lake, ...roads] = [blob(50, 50, 10, 700), blob(58, 50, 5, 300), blob(52, 52, 4, 9)];
  const rest = without(
    outline([lake]),
    roads.map((ring) => outline([ring])),
  );
  const isIn = (point) =>
    ringsContain([lake], point) && !roads.some((ring) => ringsContain([ring], point));
  for (let round = 0; round < 300; round++) {
    const [x, y, facing] = dice(3, 3000).map((roll) => 35 + roll / 100);
    const box = rect({ x, y, facing: facing * 12 }, { width: 2, depth: 1 });
    expect(outlineContains(rest, box)).toBe(isIn(box));
    if (corners(box).some(isIn)) expect(outlineTouches(rest, box)).toBe(true);
    if (Math.hypot(x - 58, y - 50) < 3) expect(outlineTouches(rest, box)).toBe(false);
  }
});
