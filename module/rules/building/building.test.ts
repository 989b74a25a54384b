import { expect, test } from "vitest";
import {
  BOWS,
  building,
  hero,
  notices,
  ofType,
  SPELLS,
  times,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { missileAttack } from "../combat/missile.ts";
import { overlap } from "../geometry/contact.ts";
import { footprint } from "../unit/footprint.ts";
import { STRUCTURE_FACTS } from "../unit/profile.ts";

const village = (step, structure, ...more) =>
  warGame(step, [
    troop("a", 50, 50),
    building("house", 50, 50, structure),
    troop("b", 10, 10),
    ...more,
  ]);
const order = (type) => ({ type, unit: "a", target: "house" });

test("building.hits: the six structures have the Hits of the Maztica text", () => {
  expect(Object.values(STRUCTURE_FACTS).map(({ hits }) => hits)).toEqual([1, 5, 10, 12, 22, 30]);
});

test("building.hits: it takes melee hits with no save, and bars the way until it falls", () => {
  const game = village("melee", "thatchWall");
  const events = game.order(order("batter"), times(4, 6));
  expect(ofType(events, "attack")[0]).toMatchObject({ hits: 8, armor: null, saves: [] });
  expect(notices(events)).toContain("collapses");
  game.skipTo(2, "firstMove");
  expect(game.refused(game.shift("a", 0, -6))).toBeUndefined();
  const standing = village("firstMove", "thatchWall");
  expect(standing.refused(standing.shift("a", 0, -6))).toBe("blocked");
});

test("building.hits: those inside have heavy cover, and only siege engines shoot the walls", () => {
  const game = village("firstMove", "hut", troop("b2", 50, 42, BOWS));
  game.order(order("enter"));
  expect(missileAttack(game.board, game.unit("b2"), game.unit("a")).armor.value).toBe(7);
  game.skipTo(1, "missile");
  expect(game.refused({ type: "shoot", unit: "b2", target: "a" })).toBeUndefined();
  expect(game.refused({ type: "shoot", unit: "b2", target: "house" })).toBe("notSiege");
});

test("building.fire: a hut burns for 2 hits a turn until it falls, and adobe will not", () => {
  expect(village("melee", "adobeHouse").refused(order("ignite"))).toBe("cannotBurn");
  const game = village("melee", "hut");
  game.order(order("ignite"));
  game.skipTo(3, "charge");
  expect(game.unit("house")).toMatchObject({ burning: true, wounds: 4 });
  game.skipTo(7, "charge");
  expect(game.unit("house")).toMatchObject({ burning: false, lost: 1 });
});

test("building.fire: a fireball lights a hut, and drives out those inside", () => {
  const game = village("firstMove", "hut", hero("b2", 50, 40, { spells: [SPELLS.fireball] }));
  game.order(order("enter"));
  game.skipTo(1, "magic");
  const events = game.order({
    type: "cast",
    unit: "b2",
    spell: "fireball",
    points: [{ x: 50, y: 47 }],
  });
  expect(notices(events)).toEqual(expect.arrayContaining(["catchesFire", "drivenOut"]));
  expect(game.unit("a").inside).toBeNull();
  expect(overlap(footprint(game.unit("a")), footprint(game.unit("house")))).toBe(false);
});

test("morale.rout: one that a building stops runs along it, and then on for home", () => {
  const wall = building("wall", 50, 54, "adobeWall", { base: { width: 14, depth: 1 } });
  const game = warGame("firstMove", [
    troop("a", 50, 50, { morale: "routed" }),
    troop("a2", 9, 90),
    wall,
    troop("b", 10, 10),
  ]);
  game.order({ type: "rally", unit: "a" }, 10, 10);
  game.skipTo(2, "firstMove");
  game.order({ type: "rally", unit: "a" }, 10, 10);
  // Of its two moves, 9" clear the wall and 15" are left.
  expect(game.unit("a")).toMatchObject({ x: expect.closeTo(41), y: expect.closeTo(66.5) });
});
