import { expect, test } from "vitest";
import { invariants } from "../../test/support/invariants.ts";
import { randomBattle } from "../../test/support/random-battle.ts";
import { BOWS, hero, knights, SPELLS, troop, warGame } from "../../test/support/war-game.ts";
import { faceTouched, isEngaged } from "../rules/combat/engagement.ts";
import { seededDice } from "../rules/dice.ts";
import { bestContact } from "./assault.ts";
import { bestAttack } from "./attack.ts";
import { GENERAL } from "./general.ts";
import { playOut } from "./play-out.ts";
import { ordersFor } from "./player.ts";
import { trials } from "./simulate.ts";

function ordersIn(step, units) {
  const game = warGame(step, units);
  const orders = [];
  for (const order of ordersFor(() => game.board, "a", GENERAL)) {
    orders.push(order);
    game.order(order);
  }
  return orders;
}

test("battles with random armies all end, with no refused order and no broken invariant", () => {
  for (let seed = 0; seed < 40; seed++) {
    const state = randomBattle(seededDice(seed));
    const board = playOut(state, { a: GENERAL, b: GENERAL }, seededDice(seed), invariants(state));
    expect(board.battle.result).not.toBeNull();
  }
});

test("the same seed gives the same battles", () => {
  const state = randomBattle(seededDice(3));
  const [first, again, other] = [11, 11, 12].map((seed) => [...trials(state, 3, seed)]);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("an enemy ambush changes none of its orders", () => {
  const units = [troop("a", 50, 60), troop("a2", 60, 60, BOWS), troop("b", 50, 30)];
  const hidden = troop("b2", 68, 55, { presence: "ambush" });
  for (const step of ["charge", "firstMove", "missile"]) {
    expect(ordersIn(step, [...units, hidden])).toEqual(ordersIn(step, units));
  }
});

test("it charges the enemy whose flank it has, not the nearer one that faces it", () => {
  const units = [
    troop("a", 50, 60, { ml: 16 }),
    troop("b", 43, 52),
    troop("b2", 50, 44, { facing: 90 }),
  ];
  expect(ordersIn("charge", units)[0]).toEqual({ type: "declareCharge", unit: "a", target: "b2" });
});

test("one that is being charged charges too, even into a fight that it would shun", () => {
  const units = [
    troop("a", 50, 60, { attack: "4" }),
    troop("b", 50, 50, { attack: "12", hits: 4 }),
  ];
  expect(ordersIn("charge", units)[0].type).toBe("endStep");
  const game = warGame("charge", units);
  game.order({ type: "declareCharge", unit: "b", target: "a" });
  const [order] = ordersFor(() => game.board, "a", GENERAL);
  expect(order).toEqual({ type: "declareCharge", unit: "a", target: "b" });
});

test("a caster joins troops from behind, and does not charge while it has a spell", () => {
  const priest = hero("a2", 50, 66, { spells: [SPELLS.arrowflight] });
  const far = ordersIn("firstMove", [troop("a", 50, 60, { move: 3 }), priest, troop("b", 50, 20)]);
  expect(far).toContainEqual({ type: "joinUnit", unit: "a2", target: "a" });
  const prey = troop("b", 50, 58, { figures: 4, attack: "4", points: 50 });
  const types = (caster) =>
    ordersIn("charge", [caster, troop("a", 10, 90), prey]).map((it) => it.type);
  expect(types(priest)).toEqual(["endStep"]);
  expect(types(hero("a2", 50, 66))).toContain("declareCharge");
});

test("archers come up to short range on half their move, and then shoot", () => {
  const game = warGame("firstMove", [troop("a", 50, 60, BOWS), troop("b", 50, 50)]);
  const [move] = ordersFor(() => game.board, "a", GENERAL);
  game.order(move);
  expect(game.front("a")[1]).toBeCloseTo(54.8);
  const [shot] = ordersFor(() => game.board, "a", GENERAL);
  expect(shot).toEqual({ type: "shoot", unit: "a", target: "b" });
});

test("a fast unit does not leave its neighbour in the line far behind", () => {
  const units = [troop("a", 50, 80, { move: 18 }), troop("a2", 56, 80, { move: 9 })];
  const game = warGame("firstMove", [...units, troop("b", 53, 20, { frontage: 12 })]);
  for (const order of ordersFor(() => game.board, "a", GENERAL)) game.order(order);
  const [fast, slow] = ["a", "a2"].map((id) => 80 - game.front(id)[1]);
  expect(slow).toBeGreaterThan(7.5);
  expect(fast).toBeGreaterThanOrEqual(slow);
  expect(fast).toBeLessThanOrEqual(slow + 2);
});

test("it rallies, shoots, takes the stronger form, and casts where no friend is caught", () => {
  const foe = troop("b", 50, 50);
  expect(ordersIn("firstMove", [troop("a", 50, 70, { morale: "shaken" }), foe])[0].type).toBe(
    "rally",
  );
  expect(ordersIn("missile", [troop("a", 50, 58, BOWS), foe])[0].type).toBe("shoot");
  expect(ordersIn("deployment", [knights("a", 50, 70), foe])[0].type).toBe("changeForm");
  const wizard = hero("a", 50, 58, { spells: [SPELLS.fireball] });
  expect(ordersIn("magic", [wizard, foe])[0].type).toBe("cast");
  const prized = troop("a2", 50, 50, { points: 50 });
  expect(ordersIn("magic", [wizard, troop("b", 50, 50, { figures: 4 }), prized])[0].type).toBe(
    "endStep",
  );
});

test("a unit that is stuck behind its friends files past them", () => {
  const screen = troop("a2", 50, 59, { ...BOWS, frontage: 6, figures: 6, move: 0 });
  const game = warGame("firstMove", [troop("a", 50, 60), screen, troop("b", 50, 45)]);
  for (const order of ordersFor(() => game.board, "a", GENERAL)) game.order(order);
  const [x, y, facing] = game.front("a");
  expect(Math.abs(x - 50)).toBeCloseTo(5.1, 1);
  expect([y < 59, facing]).toEqual([true, 180]);
});

const ORC_BOWS = { ...BOWS, maztican: false, training: "irregular", formation: "irregular" };

test("irregular archers deploy as skirmishers only where more of them then shoot", () => {
  // Sixteen have six in their front rank, and eight dice when loose; six have four, and three.
  const formationOf = (figures) => {
    const units = [troop("a", 50, 80, { ...ORC_BOWS, figures, frontage: 4 }), troop("b", 50, 20)];
    return ordersIn("deployment", units).findLast(({ type }) => type === "reform")?.formation;
  };
  expect([formationOf(16), formationOf(6)]).toEqual(["skirmish", undefined]);
});

test("archers turn from a mark at long range to one that is at short range beside them", () => {
  const units = [troop("a", 50, 60, BOWS), troop("b", 50, 46), troop("b2", 57, 58, { facing: 90 })];
  const target = (step) => ordersIn(step, units).find(({ type }) => type === "shoot").target;
  expect(["missile", "firstMove"].map(target)).toEqual(["b", "b2"]);
});

test("skirmishers step back out of reach where their shooting is not worth the risk", () => {
  const advance = (points) => {
    const archers = troop("a", 50, 60, { ...ORC_BOWS, formation: "skirmish", points });
    return archers.y - ordersIn("firstMove", [archers, troop("b", 50, 52)])[0].to.y;
  };
  expect([1, 100].map((points) => Math.sign(advance(points)))).toEqual([1, -1]);
});

test("it goes round a friend by a dog-leg, and strikes in the same move", () => {
  const friend = troop("a2", 50, 54.5, { figures: 2, frontage: 2, move: 0 });
  const units = [troop("a", 50, 60), friend, troop("b", 50, 52, { frontage: 6, attack: "4" })];
  const game = warGame("firstMove", units);
  expect(bestContact(game.board, game.unit("a"))).toBeUndefined();
  for (const order of bestAttack(game.board, game.unit("a")).order) game.order(order);
  expect(isEngaged(game.board, game.unit("a"))).toBe(true);
});

test("one that stands off an enemy's corner wheels, and strikes his flank with its front", () => {
  const units = [troop("a", 55, 53), troop("b", 50, 50, { figures: 24 })];
  const game = warGame("firstMove", units);
  for (const order of bestAttack(game.board, game.unit("a")).order) game.order(order);
  const [own, enemy] = [game.unit("a"), game.unit("b")];
  expect([faceTouched(own, enemy), faceTouched(enemy, own)]).toEqual(["front", "flank"]);
});

test("it begins no charge that would fail one time in two", () => {
  // On 2d10, ML 10 passes 45 times in 100, and ML 13 passes 72.
  const first = (ml) =>
    ordersIn("charge", [troop("a", 50, 64, { ml }), troop("b", 50, 50)])[0].type;
  expect([10, 13].map(first)).toEqual(["endStep", "declareCharge"]);
});

test("archers leave a melee only while that costs no blow", () => {
  const leaves = (step, options) => {
    const { board } = warGame(step, [troop("a", 50, 50, options), troop("b", 50, 50)]);
    return [...GENERAL.propose(board, board.unit("a"))].some((it) => it?.type === "withdraw");
  };
  const kinds = [BOWS, {}];
  expect(kinds.map((it) => leaves("firstMove", it))).toEqual([true, false]);
  expect(kinds.map((it) => leaves("secondMove", it))).toEqual([false, false]);
});

test("a line that is packed close spreads outward, so that every unit can widen", () => {
  const line = [41, 45.5, 50.5, 55].map((x, at) =>
    troop(`a${at}`, x, 80, { figures: 8, frontage: 4 }),
  );
  const reforms = ordersIn("deployment", [...line, troop("b", 50, 20)]).filter(
    ({ type }) => type === "reform",
  );
  expect(
    new Set(reforms.filter(({ frontage }) => frontage === 8).map(({ unit }) => unit)).size,
  ).toBe(4);
});

test("a commander goes to the troops whose nerve is worse", () => {
  const units = [
    troop("a1", 40, 70, { ml: 19, move: 0 }),
    troop("a2", 60, 70, { ml: 9, move: 0 }),
    hero("a3", 50, 75, { command: 10 }),
    troop("b", 50, 10),
  ];
  const own = ordersIn("firstMove", units).filter(({ unit }) => unit === "a3");
  expect(own).toMatchObject([{ type: "joinUnit", target: "a2" }]);
});
